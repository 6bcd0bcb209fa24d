import { useQuery } from '@tanstack/react-query';
import { useId, type ReactElement } from 'react';
import { Link } from 'react-router';
import { api, url } from '../../api/client';
import { untilAnswered } from '../../api/retry';
import { Notice } from '../../ui/notice';
import { Countdown } from '../countdown';

const recheckEveryMs = 15_000;

/** Says that a mock exam's clock is running, if one is. With `withLink`, it leads back there. */
export function ExamNotice({ withLink = false }: { withLink?: boolean }): ReactElement | null {
  const { data: exam, dataUpdatedAt } = useQuery({
    // Each notice asks afresh, since an exam may have begun or ended since another did.
    queryKey: ['running-exam', useId()],
    queryFn: async () => (await api('GET /practice')).exams.running,
    refetchInterval: ({ state }) => (state.data ? recheckEveryMs : false),
    gcTime: 0,
    ...untilAnswered,
  });
  if (!exam) return null;
  const back = (
    <Link className="button button-small" to={url`/practice/exams/${exam.id}`}>
      Back to the exam
    </Link>
  );
  return (
    <Notice tone="warning" action={withLink && back}>
      <span role="status">Your mock exam is not paused: its clock is still running.</span>{' '}
      <Countdown endsAt={dataUpdatedAt + exam.remainingMs} now={dataUpdatedAt} />
    </Notice>
  );
}
