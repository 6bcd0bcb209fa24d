// The type check is this test: it fails if a line below a @ts-expect-error compiles.
import type { AddRoute } from './route';

export function wrongRoutes(route: AddRoute): void {
  route('GET /practice/rounds', () => []);
  // @ts-expect-error There is no such path.
  route('GET /practice/round', () => []);
  // @ts-expect-error The reply is a list of rounds.
  route('GET /practice/rounds', () => ['a']);
  // @ts-expect-error The path has no such name.
  route('DELETE /playgrounds/:id', ({ params }) => void params.lab);
  // @ts-expect-error The body has no such field.
  route('PUT /workshops/:id/timer', ({ body }) => void body().minutes);
}
