import { existsSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { asPlayground, writeFolder } from '..';
import { localExec, temporaryFolder, testEngine, toolchain, workspace } from '../testing/workspaces';

const apply = 'terraform apply -auto-approve';
const applied = (command: string) => testEngine().run(asPlayground(workspace(localExec(command))), apply);
// An address that nothing answers, in case a real pip is reached.
const pip = 'pip install --retries 0 --index-url http://127.0.0.1:1 -t layer/python requests';

describe.runIf(toolchain.jail.available)("in a playground's jail", () => {
  test.each([
    [pip, '"pip install" was skipped'],
    [`python3.9 -m ${pip.replace('-t ', '--target=')}`, '"pip install" was skipped'],
    ['npm --prefix . ci && test -d node_modules', 'Installing Node.js packages was skipped'],
    ['yarn', 'Installing Node.js packages was skipped'],
    ['image=app; docker build -t $image .', 'Commands for docker were skipped'],
  ])('%s is skipped, and Planlab says so even if the build is silent', async (command, notice) => {
    const { exitCode, output, snapshot } = await applied(`(${command}) >/dev/null 2>&1 && touch built`);
    expect(exitCode, output).toBe(0);
    expect(output).toContain(`Planlab: ${notice}`);
    expect(snapshot.files.has('built')).toBe(true);
    expect(snapshot.files.has('layer/python/PACKAGES-NOT-INSTALLED.txt')).toBe(command.includes('pip'));
  });

  test.each(['npm run install', 'pip install --no-index no-such-package', 'python3 missing.py install'])(
    '%s is not skipped',
    async (command) => {
      const { exitCode, output } = await applied(command);
      expect(exitCode).toBe(1);
      expect(output).not.toContain('skipped');
    },
  );

  test.runIf(existsSync('/usr/bin/python3'))(
    "a Python that is not here is run as this machine's",
    async () => {
      const { output, snapshot } = await applied('python3.20 -c "print(6 * 7)" > answer');
      expect(String(snapshot.files.get('answer'))).toBe('42\n');
      expect(output).toContain("this machine's python3 ran in its place");
    },
  );

  test("nothing is skipped in a lab, or in a folder of the user's, from which it could be deployed", async () => {
    const engine = testEngine();
    const start = workspace(localExec(pip));
    expect((await engine.run(start, apply)).exitCode).toBe(1);
    const folder = temporaryFolder();
    writeFolder(folder, asPlayground(start));
    expect(await engine.runInFolder({ folder, args: ['apply', '-auto-approve'] }, { write() {} })).toBe(1);
    expect(existsSync(path.join(folder, 'layer/python/PACKAGES-NOT-INSTALLED.txt'))).toBe(false);
  });
});
