import { Language, Parser } from 'web-tree-sitter';
import type { HclFile } from './expression';
import { isSourceFile, MODULE_MANIFEST } from './file-names';
import type { Sources } from './folders';
import { readHcl } from './read-hcl';

export type SourceFiles = Iterable<readonly [path: string, content: string | Uint8Array]>;

export interface WasmLocations {
  grammar: string;
  /** In Node, tree-sitter finds its own runtime. */
  runtime?: string;
}

/** Characters of source whose parsed form is kept. A live plan re-reads every file after each edit. */
const CACHE_SIZE = 2_000_000;

async function loadParser({ grammar, runtime }: WasmLocations): Promise<Parser> {
  await Parser.init(runtime === undefined ? undefined : { locateFile: () => runtime });
  return new Parser().setLanguage(await Language.load(grammar));
}

/** Makes `parseSources` for a platform, which knows where its WebAssembly files are. */
export function sourceParser(
  wasm: WasmLocations,
): (files: SourceFiles, isWanted?: (path: string) => boolean) => Promise<Sources> {
  // Edits are offsets into the text, so a BOM has to stay in it.
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  const cache = new Map<string, HclFile>();
  let cachedSize = 0;
  let loading: Promise<Parser> | undefined;

  return async (files, isWanted = isSourceFile) => {
    const parser = await (loading ??= loadParser(wasm));
    const sources = new Map<string, HclFile>();
    for (const [path, content] of files) {
      if (!isWanted(path)) continue;
      const text = typeof content === 'string' ? content : decoder.decode(content);
      const key = `${path}\0${text}`;
      let file = cache.get(key);
      if (!file) {
        file = path.endsWith(MODULE_MANIFEST)
          ? { text, blocks: [], values: new Map() }
          : readHcl(parser, path, text);
        cachedSize += key.length;
        if (cachedSize > CACHE_SIZE) {
          cache.clear();
          cachedSize = key.length;
        }
        cache.set(key, file);
      }
      sources.set(path, file);
    }
    return sources;
  };
}
