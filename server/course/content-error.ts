import { type ContentProblem, UserError } from '../contract';

export function describeProblem({ file, line, message, fix }: ContentProblem): string {
  return `${file}:${line}: ${message} ${fix}`;
}

/** A mistake in an author's files. */
export class ContentError extends UserError {
  constructor(readonly problem: ContentProblem) {
    super(describeProblem(problem));
  }
}

export function refuse(file: string, line: number, message: string, fix: string): never {
  throw new ContentError({ file, line, message, fix });
}
