import { createRequire } from 'node:module';
import { sourceParser } from '../source/sources';

/** Parses the Terraform files among `files`, for `explainPlan`. Other files are skipped. */
export const parseSources = sourceParser({
  grammar: createRequire(import.meta.url).resolve(
    '@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm',
  ),
});
