import path from 'node:path';
import { messageOf } from '../contract';
import type { Engine, Files, RunResult, Snapshot } from '../engine';
import { parseSources } from '../plan/node';
import { playgroundOf } from './roots';

export interface Trial {
  root: string;
  /** One that needs input, or that does not fit the providers' schemas, is set aside. */
  verdict: 'runs' | 'fails' | 'needs input' | 'invalid';
  cause?: string;
  output?: string;
}

/** Errors that `validate` can give, but that come from the sandbox's own rules and so may be its mistake. */
const sandboxRules = /^(Invalid value for [\w.]+|Conflicting configuration.*|Value for unconfigurable.*)$/;

/** What `init` says of code that `validate` would refuse with any provider. */
const refusedAsWritten = /configuration must be valid before initialization|Error: Provider type mismatch/;

/** A variable's value, or a file in the user's home, such as an SSH key. */
const needsInput = /No value for required variable|no file exists at\s+"~/;

/** Terraform would say so too, but only after an `init` that works. */
async function lacksValues(files: Files, root: string): Promise<boolean> {
  const own = [...files].filter(
    ([name]) =>
      path.posix.dirname(name) === (root || '.') &&
      /\.tf$|(^|\/)(terraform|.*\.auto)\.tfvars(\.json)?$/.test(name),
  );
  const parsed = [...(await parseSources(own, () => true)).values()];
  const variables = parsed.flatMap(({ blocks }) => blocks).filter(({ type }) => type === 'variable');
  const given = new Set([
    ...parsed.flatMap(({ values }) => [...values.keys()]),
    ...variables.filter(({ body }) => body.fields.has('default')).map(({ labels }) => labels[0]),
  ]);
  return variables.some(({ labels }) => !given.has(labels[0]));
}

function firstError(output: string): string {
  const [, summary] = /^(?:│ )?Error: (.*)/m.exec(output) ?? [];
  return (summary ?? output.trim().split('\n').at(-1) ?? '').trim();
}

/** Without its names and numbers, so that failures of one kind fall together. */
function kindOf(message: string): string {
  return message
    .replace(/ \([^)]*\)/g, '')
    .replace(/"[^"]*"/g, '"…"')
    .replace(/\b\d[\d./]*/g, 'N')
    .slice(0, 110);
}

/** Runs init, apply and plan on a root as it stands. */
export async function tryRoot(engine: Engine, root: string): Promise<Trial> {
  try {
    const { snapshot: start, chdir } = playgroundOf(root);
    const run = (snapshot: Snapshot, ...args: string[]): Promise<RunResult> =>
      engine.run(
        snapshot,
        { kind: 'terraform', chdir: chdir || undefined, env: {}, args },
        { planJson: false },
      );
    const failed = (step: string, { output }: RunResult): Trial => ({
      root,
      verdict: 'fails',
      cause: `${step}: ${kindOf(firstError(output))}`,
      output,
    });

    if (await lacksValues(start.files, chdir)) return { root, verdict: 'needs input' };
    const init = await run(start, 'init', '-input=false');
    if (refusedAsWritten.test(init.output)) return { ...failed('init', init), verdict: 'invalid' };
    if (init.exitCode !== 0) return failed('init', init);
    const apply = await run(init.snapshot, 'apply', '-auto-approve', '-input=false');
    if (needsInput.test(apply.output)) return { root, verdict: 'needs input' };
    if (apply.exitCode !== 0) {
      const validate = await run(init.snapshot, 'validate');
      const isInvalid = validate.outcome === 'exited' && validate.exitCode !== 0;
      return isInvalid && !sandboxRules.test(firstError(validate.output))
        ? { ...failed('validate', validate), verdict: 'invalid' }
        : failed('apply', apply);
    }
    const plan = await run(apply.snapshot, 'plan', '-detailed-exitcode', '-input=false');
    if (plan.exitCode === 0) return { root, verdict: 'runs' };
    return plan.exitCode === 2 ? { ...failed('plan', plan), cause: 'plan: not empty' } : failed('plan', plan);
  } catch (error) {
    return { root, verdict: 'fails', cause: kindOf(messageOf(error)), output: messageOf(error) };
  }
}
