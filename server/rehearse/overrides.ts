// Override files, which cut the code off from the real world without changing a line of it.
import path from 'node:path';
import { mapOf, mapValues } from '../cloud';
import type { JsonObject } from '../contract';
import { type Files, lockFile, outlinesMentioning, providersShown, recordedModules } from '../engine';
import {
  childOf,
  code,
  groupBy,
  listOf,
  parseAddress,
  type Plan,
  stateResources,
  toExactJson,
  toHcl,
} from '../plan';
import { isRealProvider } from '../toolchain';
import { blockOf } from './declared';
import { likelyPacks, packFor, sightingsIn, sourceOf } from './providers';
import { stateText } from './state-file';
import { typed } from './value-types';

const note = '# Written by Planlab for this rehearsal.\n';
const answersFolder = 'rehearsal-answers';

export interface Overridden {
  files: Files;
  notices: string[];
}

function settingsText(backend: boolean, providers: Map<string, string | undefined>): Buffer {
  const required = [...providers].map(
    ([name, version]) =>
      `    ${name} = { source = "hashicorp/${name}"${version ? `, version = "${version}"` : ''} }\n`,
  );
  const blocks = [
    backend ? '  backend "local" {}\n' : '',
    required.length > 0 ? `  required_providers {\n${required.join('')}  }\n` : '',
  ];
  return Buffer.from(`${note}terraform {\n${blocks.join('')}}\n`);
}

/** Keeps the state local, and asks for the providers and major versions that the plan shows. */
export async function withSettings(plan: Plan, start: Files, root: string): Promise<Overridden> {
  const file = path.posix.join(root, 'rehearsal_override.tf');
  const outlines = await outlinesMentioning(['backend', 'cloud'], start, root);
  const hasBackend = outlines.some(({ backend }) => backend !== undefined);
  const notices = hasBackend ? ['The backend is set aside, and the state is kept in the rehearsal.'] : [];
  const providers = new Map<string, string | undefined>();
  const written = (): Files =>
    hasBackend || providers.size > 0 ? new Map(start).set(file, settingsText(hasBackend, providers)) : start;

  const declared = Object.values(plan.configuration?.provider_config ?? {}).map(({ name }) => name);
  for (const provider of new Set(sightingsIn(plan).map((one) => sourceOf(one.provider)))) {
    const name = path.posix.basename(provider);
    // Only the state may still name it, and `init` fetches what the code names.
    if (isRealProvider(name) && plan.configuration && !declared.includes(name))
      providers.set(name, undefined);
    const current = packFor(await providersShown(start, root), provider);
    if (!current || start.get(path.posix.join(root, lockFile))?.includes(`/${name}"`)) continue;
    for (const { version } of likelyPacks(plan, provider)) {
      if (Number.parseInt(version) >= Number.parseInt(current.version)) break;
      providers.set(name, `~> ${Number.parseInt(version)}.0`);
      // The code's own constraints may rule that version out.
      if (packFor(await providersShown(written(), root), provider)?.version === version) {
        notices.push(
          `The objects look like those of an older ${name}, so the sandbox answers as ${version}.`,
        );
        break;
      }
      providers.delete(name);
    }
  }
  return { files: written(), notices };
}

interface Replay {
  content(values: JsonObject): Buffer | undefined;
  /** The arguments that make the data source read that content. `file` is an expression. */
  arguments(file: string): string;
}

/** The data sources that the sandbox does not answer for, and that would reach outside it. */
const replays: Record<string, Replay> = {
  terraform_remote_state: {
    content: ({ outputs }) =>
      stateText(
        [],
        mapValues(mapOf(outputs), (value) => typed(value) ?? { value, type: 'dynamic' }),
      ),
    arguments: (file) => `  backend   = "local"\n  workspace = "default"\n  config    = { path = ${file} }\n`,
  },
  // With `content`, it reads one certificate. The first is the one whose fingerprint code takes.
  tls_certificate: {
    content: ({ url, certificates }) => {
      const pem = childOf(childOf(certificates, 0), 'cert_pem');
      return url && typeof pem === 'string' ? Buffer.from(pem) : undefined;
    },
    arguments: (file) => `  url          = null\n  verify_chain = null\n  content      = file(${file})\n`,
  },
  external: {
    content: ({ result }) => Buffer.from(toExactJson(mapOf(result))),
    arguments: (file) => `  program     = ["cat", ${file}]\n  working_dir = "."\n`,
  },
};

interface Read {
  address: string;
  type: string;
  name: string;
  key?: string | number;
  /** Of the module that declares it. */
  folder: string;
  answer: Buffer;
  replay: Replay;
}

function readsIn(plan: Plan, files: Files, root: string): Read[] {
  const folders = new Map(recordedModules(files, root).map(({ Key, Dir }) => [Key, Dir])).set('', '.');
  return stateResources(plan).flatMap(({ address, mode, type, name, values }) => {
    const replay = mode === 'data' ? replays[type] : undefined;
    const answer = replay?.content(mapOf(values));
    if (!replay || !answer) return [];
    const segments = parseAddress(address);
    const folder = folders.get(
      segments
        .slice(0, -1)
        .map((call) => call.name.replace('module.', ''))
        .join('.'),
    );
    const key = segments.at(-1)?.key;
    return folder
      ? [{ address, type, name, key, folder: path.posix.join(root, folder), answer, replay }]
      : [];
  });
}

/** Makes those data sources give their real answers again. `init` must have listed the modules' folders. */
export async function withRecordedAnswers(plan: Plan, start: Files, root: string): Promise<Overridden> {
  const files = new Map(start);
  const repeated: string[] = [];
  for (const [folder, inFolder] of groupBy(readsIn(plan, start, root), (read) => read.folder)) {
    const declared = (await outlinesMentioning(Object.keys(replays), start, folder)).flatMap(
      ({ lookups }) => lookups,
    );
    const blocks = [...groupBy(inFolder, ({ type, name }) => `${type}.${name}`).values()].flatMap((reads) => {
      const [first] = reads;
      // Terraform refuses to override a block that the code has lost.
      if (!first || !declared.some(({ type, name }) => type === first.type && name === first.name)) return [];
      const places = Object.fromEntries(
        reads.map(({ key, answer }) => {
          const place = `${answersFolder}/${first.name}-${files.size - start.size + 1}.txt`;
          files.set(path.posix.join(root, place), answer);
          return [String(key), place];
        }),
      );
      const index = typeof first.key === 'number' ? 'count.index' : 'each.key';
      const file =
        first.key === undefined ? toHcl(Object.values(places).join()) : `${toHcl(places)}[${index}]`;
      repeated.push(blockOf(first.address));
      return [`\ndata "${first.type}" "${first.name}" {\n${first.replay.arguments(file)}}\n`];
    });
    const override = path.posix.join(folder, 'rehearsal_answers_override.tf');
    if (blocks.length > 0) files.set(override, Buffer.from(note + blocks.join('')));
  }
  const notice = `The real answers of ${listOf(repeated)} are read from ${code(`${answersFolder}/`)}.`;
  return { files, notices: repeated.length > 0 ? [notice] : [] };
}
