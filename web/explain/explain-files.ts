import { messageOf, type PlanView, UserError } from '../../server/contract';
import {
  checkPlanSize,
  explainPlans,
  type Plan,
  readPlans,
  type SourceFiles,
  type Sources,
} from '../../server/plan';

type Named = readonly [path: string, file: Blob];

export interface ExplainRequest {
  plans: readonly Named[];
  /** Configuration files by their path in the folder that was chosen. */
  configuration: readonly Named[];
}

async function plansIn([name, file]: Named, isAlone: boolean): Promise<Plan[]> {
  try {
    const plans = readPlans(new Uint8Array(await file.arrayBuffer()));
    return isAlone ? plans : plans.map((plan) => ({ ...plan, label: plan.label ?? name }));
  } catch (error) {
    throw new UserError(`${name}: ${messageOf(error)}`);
  }
}

export async function explainFiles(
  { plans, configuration }: ExplainRequest,
  parseSources: (files: SourceFiles) => Promise<Sources>,
): Promise<PlanView> {
  checkPlanSize(plans.reduce((sum, [, { size }]) => sum + size, 0));
  const read = (await Promise.all(plans.map((plan) => plansIn(plan, plans.length === 1)))).flat();
  if (configuration.length === 0) return explainPlans(read);
  const files = await Promise.all(
    configuration.map(async ([path, file]) => [path, await file.text()] as const),
  );
  return explainPlans(read, await parseSources(files));
}
