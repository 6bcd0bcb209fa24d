import { UserError } from './user-error';

/**
 * The options that someone chose, by position, in a lab, a poll or practice. One named twice counts once.
 * An exam may hold half an answer for a while, so too few choices are no error here.
 */
export function checkChoices(
  picked: number[],
  { options, multiple }: { options: number; multiple: boolean },
): number[] {
  const choices = [...new Set(picked)];
  if (choices.some((choice) => choice >= options)) {
    throw new UserError('That is not one of the options. Reload the page.');
  }
  if (!multiple && choices.length > 1) throw new UserError('Choose one answer.');
  return choices;
}
