import path from 'node:path';
import { ESLint } from 'eslint';
import { expect, it } from 'vitest';
import { root } from './shell.js';

const eslint = new ESLint({ cwd: root });

async function objections(file: string, code: string) {
  const [{ messages }] = await eslint.lintText(code, { filePath: path.join(root, file) });
  return messages.map(({ ruleId }) => ruleId);
}

it.each([
  ['server/cli/x.ts', "import '../grading';"],
  ['server/grading/x.ts', "import '../course';"],
  ['server/cloud/catalog/aws/x.ts', "import '../../../contract';"],
  ['server/engine/x.ts', "import '../paths';"],
  ['server/engine/x.ts', "import '../plan/node';"],
  ['server/course/x.ts', "import './questions/question';"],
  ['server/plan/node.ts', "import 'node:fs';"],
  ['server/engine/x.test.ts', "import '../course';"],
  ['web/lab/x.tsx', "import '../../server/plan';"],
  ['web/lab/x.tsx', "import '../ui/store';"],
])('lets %s say %s', async (file, code) => {
  expect(await objections(file, code)).toEqual([]);
});

it.each([
  ['server/engine/x.ts', "import '../course';"],
  ['server/store/x.ts', "export * from '../engine';"],
  ['server/grading/x.ts', "await import('../http');"],
  ['server/contract/x.ts', "import '../paths';"],
  ['server/unheard-of/x.ts', "import '../contract';"],
  ['server/http/x.ts', "import '../../web/ui/format';"],
  ['web/lab/x.tsx', "import '../../server/engine';"],
  ['web/lab/x.tsx', "import '../../server/plan/node';"],
  ['server/playground/x.ts', "import '../engine/snapshot';"],
  ['server/cli/x.ts', "await import('../store/backup');"],
  ['server/practice/x.ts', "export * from '../course/questions';"],
  ['web/lab/x.tsx', "import '../../server/contract/lab';"],
  ['web/lab/x.tsx', "import 'node:path';"],
  ['server/contract/x.ts', "import 'crypto';"],
  ['server/plan/x.ts', "export * from './node';"],
])('does not let %s say %s', async (file, code) => {
  expect(await objections(file, code)).toEqual(['planlab/import-direction']);
});
