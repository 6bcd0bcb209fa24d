import grammar from '@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm?url';
import runtime from 'web-tree-sitter/web-tree-sitter.wasm?url';
import { sourceParser } from '../../server/plan';
import { explainFiles, type ExplainRequest } from './explain-files';
import { answerWith } from './in-worker';

const parseSources = sourceParser({ grammar, runtime });

answerWith((request: ExplainRequest) => explainFiles(request, parseSources));
