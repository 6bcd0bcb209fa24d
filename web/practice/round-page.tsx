import { useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import type { RoundItem, RoundView } from '../../server/contract';
import { api } from '../api/client';
import { ProgressBar } from '../ui/progress-bar';
import { Loaded } from '../ui/states';
import { scoreSoFar } from './format';
import { PracticeLayout } from './practice-layout';
import { usePracticeQuery } from './queries';
import { RoundQuestion } from './round-question';
import { RoundSummary } from './round-summary';
import { usePlace } from './use-place';

function Round({ round, onMarked }: { round: RoundView; onMarked: (item: RoundItem) => void }): ReactElement {
  const { id, items } = round;
  const open = items.findIndex(({ result, withheld }) => !result && !withheld);
  const [place, goTo] = usePlace(items.length, open < 0 ? items.length : open);
  const item = items[place];
  if (!item) return <RoundSummary round={round} onMove={goTo} />;
  return (
    <div className="stack">
      <ProgressBar label="Questions answered" value={scoreSoFar(round).total} max={items.length} />
      <RoundQuestion
        // An author's edit shuffles the options again, and the choices made so far must go with it.
        key={[item.position, ...item.question.options].join()}
        round={id}
        item={item}
        place={place}
        count={items.length}
        onMarked={onMarked}
        onMove={goTo}
      />
    </div>
  );
}

/** Practice, the daily review, or a quiz that an instructor has set. */
export function RoundPage(): ReactElement {
  const { id = '', quiz } = useParams();
  const client = useQueryClient();
  const key = ['round', quiz ?? id];
  const query = usePracticeQuery(key, () =>
    quiz ? api('POST /practice/quizzes/:id/open', { id: quiz }) : api('GET /practice/rounds/:id', { id }),
  );

  function keep(marked: RoundItem): void {
    client.setQueryData<RoundView>(
      ['practice', ...key],
      (round) =>
        round && {
          ...round,
          items: round.items.map((item) => (item.position === marked.position ? marked : item)),
        },
    );
  }

  const title = query.data?.title ?? 'Practice';
  return (
    <PracticeLayout title={quiz && query.data ? `Quiz: ${title}` : title}>
      <Loaded query={query}>{(round) => <Round key={quiz ?? id} round={round} onMarked={keep} />}</Loaded>
    </PracticeLayout>
  );
}
