import type { Engine, RunOptions, Snapshot } from '../engine';

export interface Trial {
  snapshot: Snapshot;
  succeeded: boolean;
  output: string;
  planJson?: string;
  /** Terraform's own plan file, in base64. */
  planFile?: string;
}

/** All that a rehearsal needs of the engine. It is plain data, so the rest can run in another thread. */
export interface Runner {
  /** The host under which this engine looks for public providers. */
  registry: string;
  run(snapshot: Snapshot, root: string, args: string[]): Promise<Trial>;
}

export function runnerOn(engine: Engine, options?: RunOptions): Runner {
  return {
    registry: engine.toolchain.registry,
    async run(start, root, args) {
      const command = { kind: 'terraform' as const, chdir: root || undefined, env: {}, args };
      const { snapshot, exitCode, output, planJson, savedPlan } = await engine.run(start, command, options);
      return { snapshot, succeeded: exitCode === 0, output, planJson, planFile: savedPlan?.file };
    },
  };
}
