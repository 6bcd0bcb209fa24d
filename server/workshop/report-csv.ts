import { stringify } from 'csv-stringify/sync';
import type { ObjectiveScore, Report, ReportTable } from '../contract';

type Value = string | number | null | undefined;
type Columns<Row> = Record<string, (row: Row) => Value>;

/** The byte order mark makes Excel read UTF-8. Text that it would run as a formula gets a leading apostrophe. */
function csv<Row>(rows: Row[], columns: Columns<Row>): string {
  const records = rows.map((row) => Object.values(columns).map((value) => value(row)));
  return stringify([Object.keys(columns), ...records], {
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
    quoted_match: /[;\t\r\n]/,
  });
}

const minutes = (seconds: number | null): Value => (seconds === null ? null : Math.round(seconds / 6) / 10);
const plain = (text: string | null): Value => text?.replaceAll('`', '');

const noScore: ObjectiveScore = { tasks: 0, passed: 0, answered: 0, correct: 0 };

const tables: Record<ReportTable, (report: Report) => string> = {
  learners: ({ learners, tasks }) =>
    csv(learners, {
      Learner: (row) => row.name,
      'Joined (UTC)': (row) => new Date(row.joinedAt).toISOString().slice(0, 19).replace('T', ' '),
      'Tasks passed': (row) => row.passed,
      Tasks: () => tasks.length,
      Attempts: (row) => row.attempts,
      Hints: (row) => row.hints,
      Minutes: (row) => minutes(row.seconds),
      'Lab questions right': (row) => row.labQuestions.correct,
      'Lab questions answered': (row) => row.labQuestions.answered,
      'Quiz questions right': (row) => row.quizQuestions.correct,
      'Quiz questions answered': (row) => row.quizQuestions.answered,
    }),
  tasks: ({ tasks }) =>
    csv(tasks, {
      Lab: (row) => row.labTitle,
      Task: (row) => plain(row.title),
      Started: (row) => row.started,
      Passed: (row) => row.passed,
      'Passed unaided': (row) => row.unaided,
      Attempts: (row) => row.attempts,
      Hints: (row) => row.hints,
      'Median minutes to pass': (row) => minutes(row.medianSeconds),
      'Commonest mistake': (row) => plain(row.commonestMistake),
      'Passed by hand': (row) => row.passedByHand,
    }),
  objectives: ({ objectives, learners }) =>
    csv(
      objectives.flatMap(({ id, title }) =>
        learners.map(({ name, objectives: scores }) => ({ id, title, name, ...(scores[id] ?? noScore) })),
      ),
      {
        Objective: (row) => row.id,
        Title: (row) => row.title,
        Learner: (row) => row.name,
        'Tasks passed': (row) => row.passed,
        Tasks: (row) => row.tasks,
        'Questions right': (row) => row.correct,
        'Questions answered': (row) => row.answered,
      },
    ),
  results: ({ learners, tasks }) =>
    csv(
      learners.flatMap((learner) => tasks.map((task) => ({ learner, task, cell: learner.tasks[task.key] }))),
      {
        Learner: ({ learner }) => learner.name,
        Lab: ({ task }) => task.labTitle,
        Task: ({ task }) => plain(task.title),
        Status: ({ cell }) => cell?.status.replace('-', ' '),
        Attempts: ({ cell }) => cell?.attempts,
        Hints: ({ cell }) => cell?.hints,
        Minutes: ({ cell }) => minutes(cell?.seconds ?? 0),
        'Saw the solution': ({ cell }) => (cell?.solutionViewed ? 'yes' : 'no'),
        'Passed by hand because': ({ cell }) => cell?.note,
      },
    ),
  quizzes: ({ quizQuestions }) =>
    csv(quizQuestions, {
      Quiz: (row) => row.quiz,
      Question: (row) => row.question,
      Objective: (row) => row.objective,
      Right: (row) => row.correct,
      Answered: (row) => row.answered,
      Prompt: (row) => row.prompt,
    }),
};

export function reportCsv(report: Report, table: ReportTable): string {
  return tables[table](report);
}
