import type { TryChangeRequest } from '../contract';
import { StepFailure } from '../course';
import type { Playgrounds } from '../playground';
import type { Workspace } from '../workbench';
import { changeExample } from './example';

/** Opens a playground in which an object has been applied, and the files change one of its arguments. */
export async function tryChange(
  playgrounds: Playgrounds,
  learner: string,
  type: string,
  request: TryChangeRequest,
): Promise<Workspace> {
  const { before, after } = changeExample(type, request);
  const source = {
    title: `${type}: ${request.argument}`.slice(0, 80),
    files: new Map([['main.tf', Buffer.from(before)]]),
  };
  const init = { run: 'terraform init' };
  try {
    return await playgrounds.open(learner, {
      ...source,
      steps: [init, { run: 'terraform apply -auto-approve' }, { write: 'main.tf', text: after }],
      notices: [
        `The object has been applied, and \`main.tf\` now changes \`${request.argument}\`. Run \`terraform plan\`. The values are made up.`,
      ],
    });
  } catch (error) {
    if (!(error instanceof StepFailure)) throw error;
    return playgrounds.open(learner, {
      ...source,
      steps: [init],
      notices: [
        `The sandbox refuses one of these made-up values. Run \`terraform apply\` to see which, and correct it. Then change \`${request.argument}\`, and plan.`,
      ],
    });
  }
}
