import { blockAddress, parseAddress } from './address';
import type { Plan } from './plan-json';
import { constantOf } from './source/expression';
import { isDownloaded } from './source/file-names';
import { foldersOf, joinPath, type Folder, type Sources } from './source/folders';
import { isWrittenAs } from './variables';

/** The blocks that the plan's root module must declare. */
function expectedBlocks({ configuration, resource_changes }: Plan): string[] {
  const root = configuration?.root_module;
  if (root) {
    const calls = Object.keys(root.module_calls ?? {}).map((name) => `module.${name}`);
    return [...(root.resources ?? []).map(({ address }) => address), ...calls];
  }
  const staying = resource_changes.filter(({ change }) => !/^(delete|forget)$/.test(change.actions.join()));
  return [...new Set(staying.map(({ address }) => blockAddress(parseAddress(address).slice(0, 1))))];
}

/** How many written values are the plan's, less those that are not. This tells one environment from its twin. */
function agreement(plan: Plan, path: string, { blocks }: Folder, sources: Sources): number {
  const root = plan.configuration?.root_module;
  const declared = [
    ...(root?.resources ?? []).map((resource) => [resource.address, resource.expressions] as const),
    ...Object.entries(root?.module_calls ?? {}).map(
      ([name, call]) => [`module.${name}`, call.expressions] as const,
    ),
  ];
  const automatic = sources.get(joinPath(path, 'terraform.tfvars'))?.values;
  const pairs = [
    ...declared.flatMap(([address, expressions = {}]) =>
      Object.entries(expressions).map(([name, json]) => {
        const value =
          json && typeof json === 'object' && 'constant_value' in json ? json.constant_value : undefined;
        return [blocks.get(address)?.fields.get(name), value] as const;
      }),
    ),
    ...Object.entries(root?.variables ?? {}).flatMap(([name, variable]) => [
      [blocks.get(`var.${name}`)?.fields.get('default'), variable.default] as const,
      [automatic?.get(name), plan.variables?.[name]?.value] as const,
    ]),
  ];
  return pairs.reduce((sum, [written, value]) => {
    const constant = written && constantOf(written);
    return constant === undefined || value === undefined
      ? sum
      : sum + (isWrittenAs(constant, value, true) ? 1 : -1);
  }, 0);
}

/** The share of the plan's top-level blocks that a folder declares. */
function coverage(expected: string[], folder: Folder | undefined): number {
  return expected.length === 0
    ? 1
    : expected.filter((name) => folder?.blocks.has(name)).length / expected.length;
}

const ENOUGH = 0.5;

/** The folders that fit a plan best. Several are returned only if nothing tells them apart. */
export function matchRoots(plan: Plan, sources: Sources): string[] {
  const expected = expectedBlocks(plan);
  const label = joinPath('', plan.label ?? '');
  const ranked = [...foldersOf(sources)]
    .filter(([path, folder]) => !isDownloaded(`${path}/`) && folder.blocks.size > 0)
    .filter(([, folder]) => coverage(expected, folder) >= ENOUGH)
    .map(([path, folder]) => {
      const named = label !== '' && `/${path}`.endsWith(`/${label}`);
      const score =
        (Number(named) + coverage(expected, folder)) * 1e6 + agreement(plan, path, folder, sources);
      return { path, score };
    });
  const best = Math.max(...ranked.map(({ score }) => score));
  return ranked.filter(({ score }) => score === best).map(({ path }) => path);
}
