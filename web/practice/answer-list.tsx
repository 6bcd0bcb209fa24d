import { Flag } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { RoundItem } from '../../server/contract';
import { Badge } from '../ui/badge';
import { Switch } from '../ui/field';
import { InlineText } from '../ui/inline-text';
import { Notice } from '../ui/notice';
import { Question, ResultBadge } from './question';
import { QuestionDisclosure } from './question-disclosure';

function Uncounted({ options, choices }: { options: string[]; choices: number[] }): ReactElement {
  const chosen = choices.map((index) => options[index]).join('; ') || 'none of the options';
  return (
    <Notice tone="warning">
      <InlineText>{`Your last answer did not count. It was: ${chosen}`}</InlineText>
    </Notice>
  );
}

/** Every question of a finished round or exam, each with its explanations. */
export function AnswerList({ round, items }: { round: string; items: RoundItem[] }): ReactElement {
  const [onlyMissed, setOnlyMissed] = useState(false);
  const [allOpen, setAllOpen] = useState(false);
  const shown = [...items.entries()].filter(([, { result }]) => !onlyMissed || !result?.correct);
  return (
    <section className="stack">
      <div className="row wrap">
        <h2 className="grow">Your answers</h2>
        <Switch label="Missed only" checked={onlyMissed} onChange={setOnlyMissed} />
        <Switch label="Open all" checked={allOpen} onChange={setAllOpen} />
      </div>
      {shown.length === 0 ? (
        <p className="muted">You missed none.</p>
      ) : (
        <ol key={String(allOpen)} className="plain-list card question-rows">
          {shown.map(([index, item]) => (
            <QuestionDisclosure
              key={item.position}
              number={index + 1}
              question={item.question}
              startsOpen={allOpen}
              badges={
                <>
                  {item.flagged && <Flag className="tone-warning toned" role="img" aria-label="Flagged" />}
                  {item.uncounted && <Badge tone="warning">Not counted</Badge>}
                  {item.result ? (
                    <ResultBadge correct={item.result.correct} blank={item.choices.length === 0} />
                  ) : (
                    <Badge>{item.withheld ? 'Held back' : 'Skipped'}</Badge>
                  )}
                </>
              }
            >
              {item.uncounted && (
                <Uncounted options={item.question.options} choices={item.uncounted.choices} />
              )}
              <Question round={round} item={item} />
            </QuestionDisclosure>
          ))}
        </ol>
      )}
    </section>
  );
}
