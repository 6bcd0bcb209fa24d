import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { defaultLimits } from './limits';
import { supervise, type Supervision } from './supervise';
import { pretendToBeOn } from './testing/system';

// Shell scripts stand in for Windows' own programs, so these show what is asked of Windows, not what it does.
describe.skipIf(process.platform === 'win32')('Ctrl-C on Windows', () => {
  let folder: string;
  const read = (name: string) => readFileSync(path.join(folder, name), 'utf8');

  function standIn(program: string, script: string) {
    const file = path.join(folder, 'System32', program);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, `#!/bin/sh\ncd '${folder}'\n${script}\n`, { mode: 0o755 });
  }
  const powershell = (script: string) => standIn('WindowsPowerShell/v1.0/powershell.exe', script);

  function interruptOnceBegun(graceSeconds: number, stdin?: Supervision['stdin']) {
    const controller = new AbortController();
    const script = `trap 'echo state written; exit 1' INT; echo $$ > pid; echo begun; while :; do sleep 0.05; done`;
    return supervise(
      { program: '/bin/sh', args: ['-c', script], env: {}, cwd: folder, jailed: false },
      {
        limits: { ...defaultLimits, graceSeconds },
        deadline: Infinity,
        isOverSize: () => false,
        stopGently: false,
        stdin,
        signal: controller.signal,
        onData: () => controller.abort(),
      },
    );
  }

  beforeEach(() => {
    folder = mkdtempSync(path.join(tmpdir(), 'planlab-test-'));
    vi.stubEnv('SystemRoot', folder);
    standIn('taskkill.exe', 'kill -KILL "$2"');
    pretendToBeOn('win32');
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });

  test("is pressed in Terraform's own console, so that it can write its state", async () => {
    powershell('echo "$4" > asked; kill -INT "$(cat pid)"');
    expect(await interruptOnceBegun(60)).toMatchObject({ killed: false, stdout: 'begun\nstate written\n' });
    expect(Buffer.from(read('asked'), 'base64').toString('utf16le')).toContain(
      `AttachConsole(${read('pid').trim()})`,
    );
  });

  test('ends in a kill that is known as one, if PowerShell cannot press it', async () => {
    powershell('exit 1');
    expect(await interruptOnceBegun(0.5)).toMatchObject({ interrupted: true, killed: true });
  });

  test("is not pressed again for a Terraform that shares the user's console", async () => {
    powershell('kill -INT "$(cat pid)"');
    expect((await interruptOnceBegun(1, { inherit: 'input' })).stdout).toBe('begun\n');
  });
});
