import { expect, it } from 'vitest';
import type { RehearsalView } from '../contract';
import { planned } from '../plan/testing/real-plans';
import { accessByHeader, sharedTestServer } from './testing/test-server';

const server = sharedTestServer({ createAccess: accessByHeader });

const base64 = (text: string) => Buffer.from(text).toString('base64');
const main = (size: number) => `
resource "aws_ssm_parameter" "key" {
  name  = "key-${size}"
  type  = "SecureString"
  value = "a-real-secret-1"
}`;

it('opens a plan as a playground, one at a time, and stores no secret even if it is sent one', async () => {
  const { json } = await planned({ before: main(1), after: main(2) });
  const client = server.learner();
  const request = { original: base64(json), files: [{ path: 'shop/main.tf', base64: base64(main(2)) }] };
  const statuses = await Promise.all([1, 2].map(() => client.send('POST', '/rehearsals', request)));
  expect(statuses.map(({ status }) => status).sort()).toEqual([201, 429]);

  const { playground, report } = statuses.find(({ status }) => status === 201)!.body as RehearsalView;
  expect(report).toMatchObject({ same: true, summary: 'Plan: 1 to add, 0 to change, 1 to destroy.' });
  expect(await client.get('/playgrounds')).toMatchObject({
    playgrounds: [{ id: playground, title: 'Rehearsal of shop' }],
  });
  const tab = await client.watch(playground);
  expect((await tab.run('terraform plan')).output).toContain('# forces replacement');
  const stored = await Promise.all(['main.tf', 'terraform.tfstate'].map((path) => tab.read(path)));
  expect(JSON.stringify(stored)).toContain('SecureString');
  expect(JSON.stringify(stored)).not.toContain('a-real-secret-1');
});

it.each([
  ['main.tf', 'Plan: 1 to add, 0 to change, 1 to destroy.', "A plan's text does not hold the state"],
  ['../main.tf', '{"resource_changes":[]}', 'leads out of the workspace'],
])('refuses %s with %s, and keeps nothing', async (path, original, message) => {
  const client = server.learner();
  const reply = await client.send('POST', '/rehearsals', {
    original: base64(original),
    files: [{ path, base64: base64(main(1)) }],
  });
  expect(reply).toMatchObject({ status: 400, message: expect.stringContaining(message) });
  expect(await client.get('/playgrounds')).toMatchObject({ playgrounds: [] });
});
