import { CircleSlash } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useParams } from 'react-router';
import { EmptyState, Loaded } from '../../ui/states';
import { PracticeLayout } from '../practice-layout';
import { isGone, useExam } from './exam-query';
import { ExamResults } from './exam-results';
import './exam.css';
import { RunningExam } from './running-exam';
import { useExamSheet } from './use-exam-sheet';

function Abandoned(): ReactElement {
  return (
    <EmptyState
      icon={CircleSlash}
      title="This exam was abandoned"
      action={
        <Link className="button" to="/practice/exams">
          Go to mock exams
        </Link>
      }
    >
      <span role="alert">That was done in another window. Its answers do not count.</span>
    </EmptyState>
  );
}

export function ExamPage(): ReactElement {
  const { id = '' } = useParams();
  const query = useExam(id);
  const exam = query.data;
  // From before the exam has loaded, since an answer may be delivered while it does.
  const sheet = useExamSheet(id, exam?.items ?? []);
  if (exam?.result) return <ExamResults key={id} exam={exam} result={exam.result} given={sheet.items} />;
  if (exam && !isGone(query.error)) {
    const onExpired = (): void => void query.refetch({ cancelRefetch: false });
    return <RunningExam key={id} exam={exam} sheet={sheet} onExpired={onExpired} />;
  }
  return (
    <PracticeLayout title="Mock exam">
      <Loaded query={query}>{() => <Abandoned />}</Loaded>
    </PracticeLayout>
  );
}
