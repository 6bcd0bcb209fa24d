import { ChevronLeft, Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import type {
  LearnerReport,
  ObjectiveReport,
  Report,
  ReportTable,
  TaskReport,
} from '../../../server/contract';
import { apiHref, url } from '../../api/client';
import { formatMoment, plural } from '../../ui/format';
import { InlineText } from '../../ui/inline-text';
import { Page } from '../../ui/page';
import { LoadedPage } from '../../ui/states';
import { Tabs, type Tab } from '../../ui/tabs';
import { duration, people } from '../format';
import { useLive, useWorkshopId, useWorkshopPath } from '../instructor/queries';
import { QuizzesTab } from './quizzes-tab';
import './report.css';
import { shareColumn, SortableTable, type Column } from './sortable-table';

function handNotes({ tasks }: Report, learner: LearnerReport): string {
  return tasks
    .flatMap(({ key, number }) => {
      const note = learner.tasks[key]?.note;
      return note === undefined ? [] : `${number}: ${note}`;
    })
    .join('; ');
}

function learnerColumns(report: Report, path: string): Column<LearnerReport>[] {
  return [
    {
      title: 'Learner',
      value: (row) => row.name,
      show: (row) => (
        <Link to={path + url`/people/${row.id}`}>
          <bdi>{row.name}</bdi>
        </Link>
      ),
    },
    shareColumn('Tasks passed', (row) => [row.passed, report.tasks.length]),
    { title: 'Attempts', value: (row) => row.attempts },
    { title: 'Hints', value: (row) => row.hints },
    {
      title: 'Time',
      value: (row) => row.seconds,
      show: (row) => <span className="nowrap">{duration(row.seconds)}</span>,
    },
    shareColumn('Lab questions right', ({ labQuestions }) => [labQuestions.correct, labQuestions.answered]),
    shareColumn('Quiz questions right', ({ quizQuestions }) => [
      quizQuestions.correct,
      quizQuestions.answered,
    ]),
    { title: 'Passed by hand', value: (row) => handNotes(report, row) },
  ];
}

const taskColumns: Column<TaskReport>[] = [
  {
    title: 'Task',
    value: (row) => row.number,
    show: (row) => <InlineText>{`${row.number} ${row.title}`}</InlineText>,
  },
  { title: 'Started', value: (row) => row.started },
  { title: 'Passed', value: (row) => row.passed },
  { title: 'By hand', value: (row) => row.passedByHand },
  { title: 'Unaided', value: (row) => row.unaided },
  { title: 'Attempts', value: (row) => row.attempts },
  { title: 'Hints', value: (row) => row.hints },
  {
    title: 'Median time',
    value: (row) => row.medianSeconds ?? -1,
    show: (row) => (row.medianSeconds === null ? '–' : duration(row.medianSeconds)),
  },
  {
    title: 'Commonest mistake',
    value: (row) => row.commonestMistake ?? '',
    show: (row) => <InlineText>{row.commonestMistake ?? '–'}</InlineText>,
  },
];

const objectiveColumns: Column<ObjectiveReport>[] = [
  { title: 'Exam objective', value: (row) => `${row.id} ${row.title}` },
  shareColumn('Tasks passed', (row) => [row.passed, row.tasks]),
  shareColumn('Questions right', (row) => [row.correct, row.answered]),
];

/** One table as CSV or, with no table, everything as JSON. */
function DownloadLink({ table, children }: { table?: string; children: string }): ReactElement {
  const id = useWorkshopId();
  const href = table
    ? apiHref('GET /workshops/:id/report/:table.csv', { id, table })
    : apiHref('GET /workshops/:id/report', { id });
  return (
    <a className="button button-small" href={href} download>
      <Download aria-hidden />
      {children}
    </a>
  );
}

function ReportView({ report }: { report: Report }): ReactElement {
  const path = useWorkshopPath();
  const [table, setTable] = useState<ReportTable>('learners');
  const { title, createdAt, learners, tasks, objectives, quizQuestions } = report;
  const tabs: Tab<ReportTable>[] = [
    {
      id: 'learners',
      label: 'By learner',
      content: <SortableTable rows={learners} columns={learnerColumns(report, path)} />,
    },
    { id: 'tasks', label: 'By task', content: <SortableTable rows={tasks} columns={taskColumns} /> },
    {
      id: 'objectives',
      label: 'By exam objective',
      content: <SortableTable rows={objectives} columns={objectiveColumns} />,
    },
  ];
  if (quizQuestions.length > 0) tabs.push({ id: 'quizzes', label: 'Quizzes', content: <QuizzesTab /> });

  return (
    <Page
      title={`Report: ${title}`}
      lead={`${people(learners.length)} · ${plural(tasks.length, 'task')} · Created ${formatMoment(createdAt)}`}
      actions={
        <Link className="button" to={path}>
          <ChevronLeft aria-hidden />
          Back to the board
        </Link>
      }
    >
      <Tabs
        className="card report"
        label="Report"
        tabs={tabs}
        value={table}
        onChange={setTable}
        actions={
          <>
            <DownloadLink table={table}>This table (CSV)</DownloadLink>
            <DownloadLink table="results">Each learner and task (CSV)</DownloadLink>
            <DownloadLink>Everything (JSON)</DownloadLink>
          </>
        }
      />
    </Page>
  );
}

export function ReportPage(): ReactElement {
  return (
    <LoadedPage query={useLive('GET /workshops/:id/report')}>
      {(report) => <ReportView report={report} />}
    </LoadedPage>
  );
}
