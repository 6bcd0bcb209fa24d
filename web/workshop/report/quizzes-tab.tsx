import type { ReactElement } from 'react';
import { QuizResultsView } from '../../practice/quiz-results';
import { Loaded } from '../../ui/states';
import { useLive } from '../instructor/queries';

export function QuizzesTab(): ReactElement {
  return (
    <div className="stack quizzes-tab">
      <Loaded query={useLive('GET /workshops/:id/quizzes')}>
        {(quizzes) =>
          quizzes.map((results) => (
            <section key={results.id} className="stack">
              <h2>{results.title}</h2>
              <QuizResultsView results={results} />
            </section>
          ))
        }
      </Loaded>
    </div>
  );
}
