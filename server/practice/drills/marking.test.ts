import { expect, it } from 'vitest';
import type { DrillResult, DrillView, WorkspaceView } from '../../contract';
import { sharedTestServer } from '../../http/testing/test-server';
import { drillFor } from './generate';

const server = sharedTestServer();

/** The route of a drill on the S3 bucket whose edited text matches. */
function bucketDrill(pattern: RegExp) {
  for (let seed = 0; seed < 50_000; seed++) {
    const { address, after } = drillFor({ seed: String(seed) });
    if (address === 'aws_s3_bucket.invoices' && pattern.test(after)) return `/practice/drills/${seed}`;
  }
  throw new Error(`No drill matches ${pattern}.`);
}

it('marks a prediction with a real apply, explains it, and counts only the first', async () => {
  const client = server.client();
  const route = bucketDrill(/^resource .*\n {2}bucket = "shop-invoices-prod"\n}\n$/);
  const view = await client.get<DrillView>(route);
  expect(Object.keys(view).sort()).toEqual(['address', 'after', 'before', 'record']);

  const result = await client.post<DrillResult>(`${route}/answer`, { prediction: 'update' });
  expect(result.outcome).toBe('replace');
  expect(result.output).toContain('forces replacement');
  expect(result.explained?.losses).toMatchObject([
    { address: view.address, root: { kind: 'argument_changed' } },
  ]);
  const again = await client.post<DrillResult>(`${route}/answer`, { prediction: 'replace' });
  expect(again.record).toMatchObject({ total: view.record.total + 1, correct: view.record.correct });
  expect([result.repeated, again.repeated]).toEqual([false, true]);
  expect((await client.get<DrillView>(route)).result, 'after a reload').toEqual(result);

  const tab = await client.watch((await client.post<WorkspaceView>(`${route}/playground`)).id);
  expect((await tab.read('main.tf')).content).toBe(view.after);
  expect((await tab.read('terraform.tfstate')).content).toContain('"shop-invoices"');
});

it.each([
  ['destroy', /"invoices_prod" {\n.*\n}\n$/],
  ['keep', /count = 1/],
  ['update', /force_destroy = true[^]*moved/],
  ['refuse', /shop-invoices-prod[^]*prevent_destroy/],
  ['refuse', /from = \S+_prod/],
])('finds the outcome %s for %s', async (prediction, pattern) => {
  const result = await server.client().post<DrillResult>(`${bucketDrill(pattern)}/answer`, { prediction });
  expect(result.outcome, result.output).toBe(prediction);
});

it('refuses a bad seed, kind or prediction', async () => {
  const client = server.client();
  expect((await client.send('GET', '/practice/drills/a%20b')).message).toMatch(/A seed is/);
  expect((await client.send('GET', '/practice/drills/1?kind=other')).status).toBe(400);
  expect((await client.send('POST', '/practice/drills/1/answer', { prediction: 'maybe' })).status).toBe(400);
});
