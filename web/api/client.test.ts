import { expect, it } from 'vitest';
import { apiHref } from './client';

it('keeps a value in the path or the query as text', () => {
  expect(apiHref('GET /workspaces/:id/file', { id: 'a/:b?', query: { path: 'c+d &e.tf' } })).toBe(
    '/api/workspaces/a%2F%3Ab%3F/file?path=c%2Bd+%26e.tf',
  );
});

it('leaves out a query that has no value', () => {
  expect(apiHref('GET /practice/drills/:seed', { seed: 1, query: { kind: undefined } })).toBe(
    '/api/practice/drills/1',
  );
});
