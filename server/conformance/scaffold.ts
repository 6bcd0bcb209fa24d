import type { Entry } from './entry';

export interface Scaffold {
  /** Relative to the provider's folder in the catalogue. */
  file: string;
  source: string;
  /** The provider's index.ts, with the new definition listed. */
  register(index: string): string;
}

/** The start of a behaviour file, for a resource type or a lookup. */
export function scaffoldOf({ provider, type, kind }: Entry): Scaffold {
  const words = type.slice(provider.length + 1);
  const camel = words.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  const isData = kind === 'data';
  const name = isData ? `${camel}Lookup` : camel;
  const module = `${isData ? 'data/' : ''}${words.replaceAll('_', '-')}`;
  const list = isData ? 'dataSources' : 'resources';

  const source = isData
    ? `import { dataSource } from '../../../definition';

       export const ${name} = dataSource('${type}', (config) => ({ id: config.id ?? '${type}' }));`
    : `import { resource } from '../../definition';

       export const ${name} = resource('${type}', {});`;

  function register(index: string): string {
    const opening = new RegExp(`(export const ${list}\\b[^=]*= \\[)`);
    if (!opening.test(index))
      throw new Error(`The ${provider} catalogue's index.ts has no list named ${list}.`);
    return `import { ${name} } from './${module}';\n${index.replace(opening, `$1${name}, `)}`;
  }
  return { file: `${module}.ts`, source, register };
}
