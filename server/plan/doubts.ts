import type { PlanView } from '../contract';
import { countChanges } from './actions';
import type { Plan, Totals } from './plan-json';

const WHAT_JSON_ADDS =
  'This was read from the text of a plan, which leaves out unchanged values, variables and what depends on what. Links between objects are inferred. For more, explain the output of `terraform show -json <plan file>`.';

export function describeTotals({ add, change, destroy }: Totals): string {
  return `${add} to add, ${change} to change, ${destroy} to destroy`;
}

function cutWarning(plan: Plan): string {
  const found = describeTotals(countChanges(plan));
  const stated = plan.text?.stated && describeTotals(plan.text.stated);
  if (!stated) return 'This text is cut short: it has no `Plan:` line. More may be lost than it shows.';
  return stated === found
    ? 'This text lacks the `#` line above an object, so that address may lack its module and its key.'
    : `This text is cut short or garbled: its \`Plan:\` line says ${stated}, but it shows ${found}.`;
}

/** Why a plan may not be the whole story. */
export function doubtsAbout(plan: Plan): Pick<PlanView, 'partial' | 'warnings' | 'notes'> {
  const { errored, complete, text } = plan;
  const warnings = [
    errored &&
      'Terraform stopped with an error, so this is only part of the plan. More may be lost than it shows.',
    text?.cutShort && cutWarning(plan),
    !errored &&
      complete === false &&
      'This plan is incomplete, as it is with `-target`. Changes that it leaves out are still to come.',
  ].filter((warning) => typeof warning === 'string');
  return {
    partial: errored ? 'failed' : text?.cutShort ? 'cut-short' : undefined,
    warnings,
    notes: text && [WHAT_JSON_ADDS],
  };
}
