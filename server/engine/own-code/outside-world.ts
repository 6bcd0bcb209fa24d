// Stands in for the parts of a configuration that need a network or a real machine.
import type { Outline } from '../../plan/node';
import { offlineArgumentsOf } from '../../toolchain';
import { outlinesMentioning } from '../configuration';
import type { Files } from '../files';

export interface StandIns {
  /** By module folder, an override file's text. */
  overrides: Map<string, string>;
  notices: string[];
}

type Provisioner = Outline['provisioned'][number]['provisioners'][number];

const networkPrograms =
  'curl|wget|aws|az|gcloud|gsutil|bq|kubectl|helm|eksctl|docker|ssh|scp|ansible-playbook';
/** One of them, where a shell would take the word for a program. */
const callsNetworkProgram = new RegExp(`(^command\\s*=\\s*"|[\\n;&|(])\\s*(${networkPrograms})\\s`);

const logsIn = ({ kind }: Provisioner): boolean => kind === 'remote-exec' || kind === 'file';

function needsNetwork({ kind, statements }: Provisioner): boolean {
  return (
    kind === 'local-exec' && !statements.on_failure && callsNetworkProgram.test(statements.command ?? '')
  );
}

function block(header: string, lines: (string | undefined)[]): string {
  return `${header} {\n${lines.filter(Boolean).join('\n')}\n}`;
}

function standInFor(provisioner: Provisioner): string {
  const { kind, statements } = provisioner;
  if (logsIn(provisioner)) {
    const command = `command = "echo Planlab skipped a ${kind} provisioner."`;
    return block('provisioner "local-exec"', [command, 'quiet = true', statements.when]);
  }
  const tolerance = needsNetwork(provisioner) ? 'on_failure = continue' : undefined;
  return block(`provisioner "${kind}"`, [...Object.values(statements), tolerance]);
}

/** `folders` are those of the root module and of every module that it calls. */
export async function findStandIns(files: Files, folders: string[]): Promise<StandIns> {
  const overrides = new Map<string, string>();
  const [lookups, skipped, tolerated] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const folder of folders) {
    const outlines = await outlinesMentioning(['provisioner', ...offlineArgumentsOf.keys()], files, folder);
    const blocks: string[] = [];
    for (const { type, name, argumentNames } of outlines.flatMap((outline) => outline.lookups)) {
      const offline = offlineArgumentsOf.get(type);
      if (!offline || !argumentNames.includes(offline.when)) continue;
      const lines = Object.entries(offline.instead).map(
        ([key, value]) => `${key} = ${JSON.stringify(value)}`,
      );
      blocks.push(block(`data "${type}" "${name}"`, lines));
      lookups.add(`data.${type}.${name}`);
    }
    // An override's provisioners replace all of a resource's own, so the last list counts, and is written out whole.
    const resources = outlines.flatMap(({ provisioned }) => provisioned);
    for (const [address, { type, name, provisioners }] of new Map(
      resources.map((one) => [`${one.type}.${one.name}`, one]),
    )) {
      if (provisioners.some(logsIn)) skipped.add(address);
      if (provisioners.some(needsNetwork)) tolerated.add(address);
      if (provisioners.some((one) => logsIn(one) || needsNetwork(one)))
        blocks.push(block(`resource "${type}" "${name}"`, provisioners.map(standInFor)));
    }
    if (blocks.length > 0) overrides.set(folder, blocks.join('\n'));
  }
  const about = (addresses: Set<string>, text: string): string[] =>
    addresses.size > 0 ? [`${[...addresses].join(', ')}: ${text}`] : [];
  const notices = [
    ...about(lookups, 'this lookup needs a network, so it returns a stand-in. Its values are made up.'),
    ...about(skipped, 'a provisioner that logs in to a machine is skipped, since no machine here is real.'),
    ...about(
      tolerated,
      'a local-exec command seems to need a network. It is run, but may fail without stopping Terraform.',
    ),
  ];
  return { overrides, notices };
}
