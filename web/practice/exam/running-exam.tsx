import { useQueryClient } from '@tanstack/react-query';
import { LayoutGrid } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { api } from '../../api/client';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { usePageTitle } from '../../ui/page';
import { ProgressBar } from '../../ui/progress-bar';
import { useStore } from '../../ui/store';
import { usePlace } from '../use-place';
import { Countdown } from './countdown';
import { deliveryTrouble } from './exam-courier';
import { examKey, type TimedExam } from './exam-query';
import { ExamQuestion } from './exam-question';
import { ExamReview, stateOf } from './exam-review';
import { discard, latestEntries } from './outbox';
import type { ExamSheet } from './use-exam-sheet';

interface RunningExamProps {
  exam: TimedExam;
  sheet: ExamSheet;
  onExpired: () => void;
}

export function RunningExam({ exam, sheet, onExpired }: RunningExamProps): ReactElement {
  usePageTitle('Mock exam');
  const client = useQueryClient();
  const navigate = useNavigate();
  const { items, unsent, change } = sheet;
  const trouble = useStore(deliveryTrouble);
  const [expiredAt, setExpiredAt] = useState<number>();
  const blank = items.findIndex((item) => stateOf(item) === 'blank');
  const [place, goTo] = usePlace(items.length, blank < 0 ? items.length : blank);
  const item = items[place];

  async function finish(): Promise<void> {
    const entries = latestEntries(unsent.map(({ entry }) => entry));
    const marked = await api('POST /practice/exams/:id/finish', { id: exam.id, body: { entries } });
    discard(unsent);
    await client.cancelQueries({ queryKey: examKey(exam.id) });
    client.setQueryData<TimedExam>(examKey(exam.id), { ...exam, ...marked });
  }

  async function abandon(): Promise<void> {
    await api('DELETE /practice/exams/:id', { id: exam.id });
    discard(unsent);
    await navigate('/practice/exams', { replace: true });
  }

  function expire(): void {
    setExpiredAt(exam.endsAt);
    onExpired();
  }

  return (
    <div className="page practice">
      <div className="exam-head">
        <div className="row">
          <h1 className="grow">Mock exam</h1>
          <span className="muted small">
            {unsent.length === 0 ? 'Saved' : trouble ? 'Not saved' : 'Saving…'}
          </span>
          <Countdown endsAt={exam.endsAt} onExpired={expire} />
          {item && (
            <Button icon={LayoutGrid} onClick={() => goTo(items.length)}>
              Review
            </Button>
          )}
        </div>
        <ProgressBar
          label="Questions answered"
          value={items.filter((each) => stateOf(each) === 'answered').length}
          max={items.length}
        />
      </div>
      {expiredAt === exam.endsAt ? (
        <Notice tone="warning" role="alert">
          Time is up. The result will show when the server answers, and will name any answer that did not
          reach it in time.
        </Notice>
      ) : (
        trouble &&
        unsent.length > 0 && (
          <Notice tone="warning" role="alert">
            {trouble.message} Your latest answers are kept in this{' '}
            {unsent.every(({ stored }) => stored) ? 'browser' : 'window only'}, and count if they reach the
            server before time is up. Keep Planlab open until then.
          </Notice>
        )
      )}
      {item ? (
        <ExamQuestion
          key={item.position}
          exam={exam.id}
          item={item}
          count={items.length}
          onChange={(entry) => change(item, entry)}
          onMove={goTo}
        />
      ) : (
        <ExamReview items={items} onMove={goTo} onFinish={finish} onAbandon={abandon} />
      )}
    </div>
  );
}
