import path from 'node:path';
import type { Trial } from './trial';

function byCause(heading: string, trials: Trial[]): string[] {
  const causes = [...new Set(trials.map(({ cause }) => cause))]
    .map((cause) => ({ cause, roots: trials.filter((trial) => trial.cause === cause) }))
    .sort((a, b) => b.roots.length - a.roots.length);
  const lines = causes.flatMap(({ cause, roots }) => [
    `${String(roots.length).padStart(5)}  ${cause}`,
    ...roots.map(({ root }) => `         ${path.relative('.', root)}`),
  ]);
  return trials.length > 0 ? [heading, ...lines, ''] : [];
}

export function reportOn(trials: Trial[]): string {
  const having = (verdict: Trial['verdict']): Trial[] => trials.filter((trial) => trial.verdict === verdict);
  const [runs, fails, invalid] = [having('runs'), having('fails'), having('invalid')];
  const counted = runs.length + fails.length;
  const share = counted === 0 ? '' : ` (${((100 * runs.length) / counted).toFixed(1)}%)`;
  return [
    ...byCause('Set aside, since terraform validate refuses them:', invalid),
    ...byCause('Failures:', fails),
    `Roots: ${trials.length}. Need input: ${having('needs input').length}. Invalid: ${invalid.length}.`,
    `${runs.length} of the other ${counted}${share} end with an empty plan.`,
  ].join('\n');
}
