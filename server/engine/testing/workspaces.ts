import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { ensureToolchain, type Toolchain } from '../../toolchain';
import { createEngine, emptySnapshot, type Engine, type EngineOptions, type Snapshot } from '..';

export const toolchain = await ensureToolchain();

export const unjailedToolchain: Toolchain = {
  ...toolchain,
  jail: { available: false, reason: '', remedy: '' },
};

export function withFiles(snapshot: Snapshot, files: Record<string, string>): Snapshot {
  const added = Object.entries(files).map(([name, text]) => [name, Buffer.from(text)] as const);
  return { ...snapshot, files: new Map([...snapshot.files, ...added]) };
}

export function workspace(mainTf: string, others: Record<string, string> = {}): Snapshot {
  return withFiles(emptySnapshot('test'), { 'main.tf': mainTf, ...others });
}

export function localExec(command: string, name = 'run'): string {
  return `resource "terraform_data" "${name}" {
  provisioner "local-exec" {
    command = ${JSON.stringify(command)}
  }
}
`;
}

/** An engine that is closed when the test ends. */
export function testEngine(options: Partial<EngineOptions> = {}): Engine {
  const engine = createEngine({ toolchain, ...options });
  onTestFinished(() => engine.close());
  return engine;
}

export function temporaryFolder(): string {
  const folder = mkdtempSync(path.join(tmpdir(), 'planlab-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs commands that must all succeed. */
export async function play(engine: Engine, start: Snapshot, ...lines: string[]): Promise<Snapshot> {
  let snapshot = start;
  for (const line of lines) {
    const result = await engine.run(snapshot, line);
    expect(result.exitCode, result.output).toBe(0);
    snapshot = result.snapshot;
  }
  return snapshot;
}

export function commandLineOf(pid: number | string): string {
  try {
    return readFileSync(`/proc/${pid}/cmdline`, 'utf8').replaceAll('\0', ' ');
  } catch {
    return '';
  }
}

/** How many processes have this text in their command line. */
export function countProcesses(marker: string): number {
  const pids = existsSync('/proc') ? readdirSync('/proc').filter((name) => /^\d+$/.test(name)) : [];
  return pids.filter((pid) => commandLineOf(pid).includes(marker)).length;
}
