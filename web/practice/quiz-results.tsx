import { useState, type ReactElement } from 'react';
import type { QuizQuestionResult, QuizResults } from '../../server/contract';
import { Badge } from '../ui/badge';
import { MarkedChoices } from '../ui/choices';
import { Switch } from '../ui/field';
import { plural } from '../ui/format';
import { ProgressBar } from '../ui/progress-bar';
import { EmptyState } from '../ui/states';
import { toneOf } from './format';
import { QuestionLayout, References } from './question';
import { QuestionDisclosure } from './question-disclosure';

/** A question that nobody has answered sorts last. */
function shareRight({ answered, correct }: QuizQuestionResult): number {
  return answered > 0 ? correct / answered : 2;
}

function Spread({ question, marking, answered, picks }: QuizQuestionResult): ReactElement {
  return (
    <QuestionLayout prompt={question.prompt}>
      <MarkedChoices
        options={question.options}
        choices={[]}
        marks={marking.options}
        footer={(index) => (
          <div className="row quiz-picks small">
            <ProgressBar
              label={`People who chose option ${index + 1}`}
              value={picks[index] ?? 0}
              max={answered}
              tone={marking.options[index]?.correct ? 'success' : 'danger'}
            />
            <span>{picks[index]} chose this</span>
          </div>
        )}
      />
      <References marking={marking} />
    </QuestionLayout>
  );
}

/** For an instructor. A question's key shows only once its line is opened, so the list is safe on a projector. */
export function QuizResultsView({ results }: { results: QuizResults }): ReactElement {
  const [hardestFirst, setHardestFirst] = useState(false);
  const { questions, finished, learners } = results;
  if (questions.length === 0) return <EmptyState title="This quiz has no questions any more" />;
  const rows = [...questions.entries()];
  if (hardestFirst) rows.sort(([, a], [, b]) => shareRight(a) - shareRight(b));
  return (
    <div className="stack">
      <div className="row wrap">
        <p className="muted grow">
          Finished by {finished} of {plural(learners, 'learner')}
        </p>
        <Switch label="Hardest first" checked={hardestFirst} onChange={setHardestFirst} />
      </div>
      <ol className="plain-list card question-rows">
        {rows.map(([index, row]) => (
          <QuestionDisclosure
            key={index}
            number={index + 1}
            question={row.question}
            badges={
              row.answered === 0 ? (
                <Badge>No answers yet</Badge>
              ) : (
                <Badge tone={toneOf(shareRight(row))}>
                  {row.correct} of {row.answered} right
                </Badge>
              )
            }
          >
            <Spread {...row} />
          </QuestionDisclosure>
        ))}
      </ol>
    </div>
  );
}
