import { readFileSync } from 'node:fs';
import { timeRealAwsPlan } from '../conformance';
import { asPlayground, createEngine, emptySnapshot } from '../engine';
import type { Toolchain } from '../toolchain';
import { median, repeat } from './statistics';

const samples = 3;

/** Times a plan of 60 applied types, on the sandbox just before and just after the real AWS provider. */
export async function compareManyTypes(toolchain: Toolchain): Promise<{ planlabMs: number; realMs: number }> {
  const source = readFileSync(new URL('sixty-types.tf', import.meta.url));
  const engine = createEngine({ toolchain });
  try {
    const start = asPlayground({ ...emptySnapshot('bench'), files: new Map([['main.tf', source]]) });
    const applied = await engine.run(start, ['apply', '-auto-approve']);
    if (applied.exitCode !== 0) throw new Error(applied.output);
    async function timeOwnPlan(): Promise<number> {
      const began = performance.now();
      const { exitCode, output } = await engine.run(applied.snapshot, ['plan', '-detailed-exitcode'], {
        planJson: false,
      });
      if (exitCode !== 0) throw new Error(`The plan after the apply is not empty:\n${output}`);
      return performance.now() - began;
    }
    const earlier = await repeat(samples, timeOwnPlan);
    const real = await timeRealAwsPlan({ before: String(source), after: String(source), runs: samples });
    const later = await repeat(samples, timeOwnPlan);
    return { planlabMs: median([...earlier, ...later]), realMs: median(real.milliseconds) };
  } finally {
    await engine.close();
  }
}
