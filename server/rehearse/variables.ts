import path from 'node:path';
import type { Json } from '../contract';
import { type Files, outlinesMentioning } from '../engine';
import {
  childOf,
  constantOf,
  isDownloaded,
  keysOf,
  type Plan,
  type Sources,
  toExactJson,
  toHcl,
} from '../plan';

/** Terraform reads such files in the order of their names, and the last one wins. */
export const ownVariableFile = 'zz-rehearsal.auto.tfvars';
const automatic = /(^|\/)(terraform|[^/]*\.auto)\.tfvars(\.json)?$/;

/** `-var n=1` gives a string, where a file gives a number. Otherwise they must be equal, in order too. */
function isSame(a: Json | undefined, b: Json | undefined): boolean {
  if (a === undefined || b === undefined) return false;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) {
    const text = (one: Json): string => toExactJson(one).replace(/^"|"$/g, '');
    return (a === null) === (b === null) && text(a) === text(b);
  }
  return (
    keysOf(a).length === keysOf(b).length &&
    keysOf(a).every((key) => isSame(childOf(a, key), childOf(b, key)))
  );
}

export interface Variables {
  /** The user's own files that the plan seems to have been given with `-var-file`. */
  varFiles: string[];
  /** The values that no file or default gives. */
  rest: Map<string, Json>;
}

/** Each value is left where the code decides it, so that editing that place changes the rehearsal too. */
export async function variablesOf(
  plan: Plan,
  files: Files,
  sources: Sources,
  root: string,
): Promise<Variables> {
  const wanted = new Map(
    Object.entries(plan.variables ?? {}).map(([name, { value }]) => [name, value ?? null]),
  );
  const inRoot = (file: string): boolean => path.posix.dirname(file) === (root || '.');
  const given = new Map<string, Json | undefined>();
  const valuesIn = (file: string): [string, Json | undefined][] =>
    [...(sources.get(file)?.values ?? [])].map(([name, written]) => [name, constantOf(written)]);

  for (const [, { blocks }] of [...sources].filter(([file]) => inRoot(file))) {
    for (const {
      type,
      labels: [name = ''],
      body,
    } of blocks) {
      const written = type === 'variable' ? body.fields.get('default') : undefined;
      // The plan has a default after its conversion, such as with optional attributes filled in.
      const converted = plan.configuration?.root_module?.variables?.[name]?.default;
      const constant = written && constantOf(written);
      if (written)
        given.set(name, typeof constant === 'object' ? (converted ?? constant) : (constant ?? converted));
    }
  }
  const variableFiles = [...sources.keys()]
    .filter((file) => /\.tfvars(\.json)?$/.test(file) && !isDownloaded(file))
    .sort();
  const isFirst = (file: string): number => Number(/(^|\/)terraform\.tfvars/.test(file));
  const loaded = variableFiles
    .filter((file) => inRoot(file) && automatic.test(file))
    .sort((a, b) => isFirst(b) - isFirst(a));
  for (const [name, value] of loaded.flatMap(valuesIn)) given.set(name, value);

  const isSettled = (name: string): boolean => isSame(given.get(name), wanted.get(name));
  const varFiles: string[] = [];
  const nearest = (file: string): number => path.posix.relative(root, file).split('../').length;
  for (const file of variableFiles
    .filter((one) => !automatic.test(one))
    .sort((a, b) => nearest(a) - nearest(b))) {
    const values = valuesIn(file).filter(([name]) => wanted.has(name));
    const fits = values.every(([name, value]) => isSame(value, wanted.get(name)));
    if (!fits || values.every(([name]) => isSettled(name))) continue;
    varFiles.push(file);
    for (const [name, value] of values) given.set(name, value);
  }

  const rest = new Map([...wanted].filter(([name]) => !isSettled(name)));
  // A plan never holds an ephemeral value, and none can reach a state.
  for (const { variables } of await outlinesMentioning(['ephemeral'], files, root)) {
    for (const { name, ephemeral } of variables) {
      if (ephemeral && !given.has(name) && (rest.get(name) ?? null) === null)
        rest.set(name, 'made-up-by-planlab');
    }
  }
  return { varFiles, rest };
}

export function variableFileText(rest: Variables['rest']): Buffer {
  const width = Math.max(...[...rest.keys()].map((name) => name.length));
  const lines = [...rest].map(([name, value]) => `${name.padEnd(width)} = ${toHcl(value)}\n`);
  return Buffer.from(
    `# Values that the real plan had from its command line, its environment or another file.\n${lines.join('')}`,
  );
}
