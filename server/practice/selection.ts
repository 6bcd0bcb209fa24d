import type { Question } from '../course';
import type { LatestAnswer } from './answers';

type History = ReadonlyMap<string, LatestAnswer>;

function shuffled<Element>(elements: Element[]): Element[] {
  return elements
    .map((element) => ({ element, rank: Math.random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ element }) => element);
}

/** New questions first, then the missed, then the known, each from the longest unseen. */
export function pickPractice(questions: Question[], history: History, count: number): Question[] {
  const known = ({ id }: Question): number => Number(history.get(id)?.correct ?? false);
  return shuffled(
    longestUnseen(questions, history)
      .sort((a, b) => known(a) - known(b))
      .slice(0, count),
  );
}

/**
 * Every objective gets one question. The rest go to the objectives with the most questions in the bank, by
 * highest quotient, which carries the bank's weighting over to the exam.
 */
export function pickExam(questions: Question[], history: History, count: number): Question[] {
  const candidates = longestUnseen(questions, history);
  const seats = [...new Set(questions.map(({ objective }) => objective))].flatMap((objective) => {
    const own = candidates.filter((question) => question.objective === objective);
    return own.map((question, taken) => ({
      question,
      claim: taken === 0 ? Number.MAX_SAFE_INTEGER : own.length / taken,
    }));
  });
  const won = shuffled(seats)
    .sort((a, b) => b.claim - a.claim)
    .slice(0, count);
  return shuffled(won.map(({ question }) => question));
}

function longestUnseen(questions: Question[], history: History): Question[] {
  const seenAt = ({ id }: Question): number => history.get(id)?.at ?? 0;
  return shuffled(questions).sort((a, b) => seenAt(a) - seenAt(b));
}
