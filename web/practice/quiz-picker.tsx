import type { ReactElement } from 'react';
import { api } from '../api/client';
import { plural } from '../ui/format';
import { Loaded } from '../ui/states';
import './practice.css';
import { usePracticeQuery } from './queries';

const groups = [
  { group: 'lab', title: 'By lab' },
  { group: 'objective', title: 'By exam objective' },
];

/** `value` holds the ids of the chosen quizzes. */
export function QuizPicker({
  value,
  onChange,
}: {
  value: string[];
  onChange: (ids: string[]) => void;
}): ReactElement {
  const query = usePracticeQuery(['quiz-choices'], () => api('GET /practice/quiz-choices'));

  function toggle(id: string): void {
    onChange(value.includes(id) ? value.filter((other) => other !== id) : [...value, id]);
  }

  return (
    <Loaded query={query}>
      {(choices) =>
        groups.map(({ group, title }) => {
          const own = choices.filter((choice) => choice.group === group);
          const chosen = own.filter(({ id }) => value.includes(id)).length;
          return (
            own.length > 0 && (
              <details key={group} className="quiz-group">
                <summary>
                  {title}{' '}
                  <span className="muted">
                    {chosen > 0 ? `${chosen} chosen` : `${own.length} to choose from`}
                  </span>
                </summary>
                <fieldset aria-label={title}>
                  {own.map(({ id, title: name, questions }) => (
                    <label key={id} className="row">
                      <input type="checkbox" checked={value.includes(id)} onChange={() => toggle(id)} />
                      <span className="grow">{name}</span>
                      <span className="muted small">{plural(questions, 'question')}</span>
                    </label>
                  ))}
                </fieldset>
              </details>
            )
          );
        })
      }
    </Loaded>
  );
}
