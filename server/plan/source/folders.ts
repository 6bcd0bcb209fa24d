import { z } from 'zod';
import type { Path } from '../address';
import { cached } from '../collections';
import { textsOf } from '../values';
import { constantOf, type Body, type Expression, type HclFile } from './expression';
import { MODULE_MANIFEST } from './file-names';

/** Parsed files by their path from the root module, or from a folder above it. */
export type Sources = ReadonlyMap<string, HclFile>;

const manifestSchema = z.object({ Modules: z.array(z.object({ Key: z.string(), Dir: z.string() })) });

export function joinPath(folder: string, relative: string): string {
  const parts: string[] = [];
  for (const part of `${folder}/${relative}`.split(/[/\\]/)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '' && part !== '.') parts.push(part);
  }
  return parts.join('/');
}

export function folderOf(path: string): string {
  return joinPath(path, '..');
}

/** Downloaded modules' folders, by a key such as `network.subnets`. */
export function installedModules(manifest: string | undefined): Map<string, string> {
  try {
    const { Modules } = manifestSchema.parse(JSON.parse(manifest ?? ''));
    return new Map(Modules.map(({ Key, Dir }) => [Key, joinPath('', Dir)]));
  } catch {
    // Without a usable manifest, those modules are explained from the plan alone.
    return new Map();
  }
}

export function localModuleFolder(parent: string, source: unknown): string | undefined {
  return typeof source === 'string' && /^\.\.?[/\\]/.test(source) ? joinPath(parent, source) : undefined;
}

/** The folder of a called module, from its caller's folder, its `source` and the names of the calls that lead to it. */
export type ModuleFinder = (
  parent: string | undefined,
  source: unknown,
  calls: string[],
) => string | undefined;

export function moduleFinder(sources: Sources, root: string): ModuleFinder {
  const installed = installedModules(sources.get(joinPath(root, MODULE_MANIFEST))?.text);
  return (parent, source, calls) => {
    const local = parent === undefined ? undefined : localModuleFolder(parent, source);
    const downloaded = installed.get(calls.join('.'));
    return local ?? (downloaded === undefined ? undefined : joinPath(root, downloaded));
  };
}

/** A module's declarations, by how they are referred to: `a.b`, `data.a.b`, `module.m`, `var.v`, `output.o`. */
export interface Folder {
  blocks: Map<string, Body>;
  locals: Map<string, Expression>;
}

const PREFIXES = new Map([
  ['resource', ''],
  ['data', 'data.'],
  ['module', 'module.'],
  ['variable', 'var.'],
  ['output', 'output.'],
  ['provider', 'provider.'],
]);

export function foldersOf(sources: Sources): Map<string, Folder> {
  const folders = new Map<string, Folder>();
  const isOverride = (path: string): number => Number(/(^|[/_])override\.\w+$/.test(path));
  for (const [path, file] of [...sources].sort(([a], [b]) => isOverride(a) - isOverride(b))) {
    const { blocks, locals } = cached(folders, folderOf(path), (): Folder => ({
      blocks: new Map(),
      locals: new Map(),
    }));
    for (const { type, labels, body } of file.blocks) {
      if (type === 'locals') for (const [name, value] of body.fields) locals.set(name, value);
      if (!PREFIXES.has(type)) continue;
      const alias = type === 'provider' ? body.fields.get('alias') : undefined;
      const name = PREFIXES.get(type) + [...labels, ...(alias ? textsOf(constantOf(alias)) : [])].join('.');
      const base = blocks.get(name);
      blocks.set(name, base ? { ...base, fields: new Map([...base.fields, ...body.fields]) } : body);
    }
  }
  return folders;
}

/** The deepest written part of a body along an attribute path. */
export function expressionAt(body: Expression, path: Path): Expression {
  let found = body;
  for (const step of path) {
    if (found.kind === 'blocks') {
      found = found.items[typeof step === 'number' ? step : 0] ?? found;
      if (typeof step === 'number') continue;
    }
    const next = found.kind === 'object' ? found.fields.get(String(step)) : undefined;
    if (!next) break;
    found = next;
  }
  return found;
}
