import { type Claim, type Example, exampleSteps, playAuthored } from '../course';
import { emptySnapshot, type Engine } from '../engine';
import { proveFormatted } from './task-claims';

export function exampleClaim(engine: Engine, example: Example): Claim {
  return {
    subject: `examples/${example.id}`,
    says: 'the plan is as expected',
    content: [example.before, example.after, example.steps, example.expect],
    prove: async () => {
      const steps = [...exampleSteps(example), { run: 'terraform plan', expect: example.expect }];
      const start = emptySnapshot(example.id);
      const after = await playAuthored(engine, start, steps, undefined, example.file, () =>
        example.lineOf('expect'),
      );
      await proveFormatted(engine, after, example.file);
    },
  };
}
