import type { Engine } from '../engine';
import type { EngineFlags } from './options';

export async function withEngine<T>(flags: EngineFlags, work: (engine: Engine) => Promise<T>): Promise<T> {
  const [{ ensureToolchain }, { createEngine }, { checkJob }] = await Promise.all([
    import('../toolchain'),
    import('../engine'),
    import('../grading'),
  ]);
  const engine = createEngine({
    toolchain: await ensureToolchain({ engine: flags.engine }),
    jobs: [checkJob],
    mayFetch: true,
  });
  try {
    return await work(engine);
  } finally {
    await engine.close();
  }
}
