import type { ReactElement } from 'react';
import type { RoundItem, UncountedAnswer } from '../../../server/contract';
import { plural } from '../../ui/format';
import { Notice } from '../../ui/notice';

const reasons: Record<UncountedAnswer['reason'], string> = {
  late: 'had not reached the server when the exam ended',
  withheld: 'came while a quiz that you have been set held the question back',
};

/** Names the answers that were given and are not in the score. */
export function UncountedNotice({ items }: { items: RoundItem[] }): ReactElement[] {
  return Object.entries(reasons).flatMap(([reason, why]) => {
    const numbers = items
      .filter(({ uncounted }) => uncounted?.reason === reason)
      .map(({ position }) => position + 1);
    if (numbers.length === 0) return [];
    const isOne = numbers.length === 1;
    return (
      <Notice key={reason} tone="warning" role="alert">
        <strong>{plural(numbers.length, 'answer')} did not count:</strong> {isOne ? 'question' : 'questions'}{' '}
        {numbers.join(', ')}. {isOne ? 'It' : 'They'} {why}.
      </Notice>
    );
  });
}
