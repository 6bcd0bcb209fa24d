import type { RehearsalReport } from '../../contract';
import { plural } from '../words';

export function verdictOf({ source, same, summary, differences }: RehearsalReport): string {
  if (summary === null) return 'The rehearsal was built, but it could not be planned.';
  if (source === 'state') return `The state is in the sandbox. ${summary}`;
  if (same) return `The rehearsal's plan is the same as the original. ${summary}`;
  return `The rehearsal's plan differs from the original in ${plural(differences.length, 'place')}.`;
}

export function adjustmentsHeading({ source, adjustments }: RehearsalReport): string {
  const places = plural(adjustments.length, 'place');
  return source === 'plan'
    ? `In ${places}, the sandbox follows the real plan in place of its own rules`
    : `In ${places}, the sandbox guesses that the state has another form of the code's value`;
}
