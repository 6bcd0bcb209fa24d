import grammar from '@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm?url';
import runtime from 'web-tree-sitter/web-tree-sitter.wasm?url';
import { messageOf } from '../../server/contract';
import { sourceParser } from '../../server/plan';
import { explainFiles, type ExplainRequest } from './explain-files';

const parseSources = sourceParser({ grammar, runtime });

addEventListener('message', ({ data }: MessageEvent<ExplainRequest>) => {
  explainFiles(data, parseSources).then(
    (view) => postMessage({ view }),
    (error: unknown) => postMessage({ error: messageOf(error) }),
  );
});
