import { z } from 'zod';
import { UserError } from '../contract';
import { createEngine, emptySnapshot, type RunResult } from '../engine';
import type { Toolchain } from '../toolchain';

// One object for each way that Terraform reaches a provider: the sandbox, kept running, and started afresh.
const objects = [
  'resource "aws_vpc" "trial" {\n  cidr_block = "10.0.0.0/16"\n}\n',
  'resource "random_pet" "trial" {}\n',
  'resource "local_file" "trial" {\n  filename = "trial.txt"\n  content  = random_pet.trial.id\n}\n',
];
const planSchema = z.object({ resource_changes: z.array(z.unknown()).length(objects.length) });

function failure(what: string, { output }: RunResult): UserError {
  return new UserError(`${what}\n${output.trim()}`);
}

/** Plans a few objects as a learner's command would, and throws if that does not work. */
export async function runTrialPlan(toolchain: Toolchain): Promise<void> {
  const engine = createEngine({ toolchain });
  try {
    const files = new Map([['main.tf', Buffer.from(objects.join('\n'))]]);
    const init = await engine.run({ ...emptySnapshot('doctor'), files }, ['init']);
    if (init.exitCode !== 0) throw failure(`"${toolchain.engine} init" failed:`, init);
    const plan = await engine.run(init.snapshot, ['plan']);
    if (plan.exitCode !== 0) throw failure(`"${toolchain.engine} plan" failed:`, plan);
    if (!planSchema.safeParse(JSON.parse(plan.planJson || '{}')).success) {
      throw failure(`"${toolchain.engine} show -json" did not give the plan that was made:`, plan);
    }
  } finally {
    await engine.close();
  }
}
