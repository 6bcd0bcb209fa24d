import type { ConfigModule } from '../plan-json';
import type { Folder, ModuleFinder } from './folders';

/** Calls between modules form a tree in any configuration that plans, but a folder may hold anything. */
const MOST_MODULES = 2000;

/** The outline that plan JSON gives of a configuration, made from source for a plan that has none. */
export function declaredIn(
  folders: ReadonlyMap<string, Folder>,
  root: string,
  find: ModuleFinder,
): ConfigModule {
  let room = MOST_MODULES;

  function outline(folder: string | undefined, names: string[], outer: string[]): ConfigModule {
    const module = { resources: [], variables: {}, outputs: {}, module_calls: {} };
    const {
      resources,
      variables,
      outputs,
      module_calls,
    }: { [K in keyof ConfigModule]-?: NonNullable<ConfigModule[K]> } = module;
    if (folder === undefined || outer.includes(folder) || room-- <= 0) return module;
    for (const [address, { fields }] of folders.get(folder)?.blocks ?? []) {
      const [kind = '', name = '', dataName] = address.split('.');
      const [source, sensitive] = [fields.get('source'), fields.get('sensitive')];
      if (kind === 'var')
        variables[name] = { sensitive: sensitive?.kind === 'literal' && sensitive.value === true };
      else if (kind === 'output') outputs[name] = {};
      else if (kind === 'module') {
        const from =
          source?.kind === 'literal' && typeof source.value === 'string' ? source.value : undefined;
        const path = [...names, name];
        module_calls[name] = {
          source: from,
          module: outline(find(folder, from, path), path, [...outer, folder]),
        };
      } else if (kind === 'data' && dataName)
        resources.push({ address, mode: 'data', type: name, name: dataName });
      else if (kind !== 'provider') resources.push({ address, mode: 'managed', type: kind, name });
    }
    return module;
  }

  return outline(root, [], []);
}
