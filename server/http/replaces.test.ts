import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { packageRoot } from '../paths';
import { accessByHeader, sharedTestServer } from './testing/test-server';

const server = sharedTestServer({ createAccess: accessByHeader });

async function tried(type: string, body: object) {
  const client = server.learner();
  const { id } = await client.post(`/replaces/${type}/playground`, body);
  const tab = await client.watch(id);
  const { output } = await tab.run('terraform plan -no-color');
  return { output, get: (path: string) => client.get(tab.path + path) };
}

it('says for each version what a change does, and the command line says the same', async () => {
  const view = await server.learner().get('/replaces/aws_instance');
  const effects = (name: string) => view.arguments.find((row) => row.name === name).effects;
  expect(view.versions[0]).toEqual({ provider: 'aws', version: '6.46.0', tier: 'modelled' });
  expect(effects('ami')).toEqual(Array(3).fill({ replaces: 'always', confirmed: true }));
  expect(effects('user_data')[0]).toMatchObject({
    replaces: 'sometimes',
    when: expect.stringContaining('is true'),
  });
  expect(effects('cpu_core_count')[0]).toBeNull();

  const main = ['--import', 'tsx', 'server/cli/main.ts', 'replaces', 'aws_instance', '--json'];
  expect(
    JSON.parse(spawnSync(process.execPath, main, { cwd: packageRoot, encoding: 'utf8' }).stdout),
  ).toEqual(view);
});

it('names what it lacks', async () => {
  const client = server.learner();
  const refusals = [
    await client.send('GET', '/replaces/aws_kms_kye'),
    await client.send('POST', '/replaces/aws_kms_key/playground', { argument: 'arn' }),
    await client.send('POST', '/replaces/aws_kms_key/playground', { argument: 'policy', version: '1.0.0' }),
  ];
  expect(refusals.map(({ status }) => status)).toEqual([404, 404, 404]);
  expect(JSON.stringify(refusals)).toMatch(/aws_kms_key.*no argument.*no version 1\.0\.0/);
});

it('opens a playground whose plan shows the change, and says what that rests on', async () => {
  const { output, get } = await tried('aws_ssm_document', { argument: 'name' });
  const basis = { provider: 'aws', version: '6.46.0', tier: 'generated' };
  expect(output).toContain('must be replaced');
  expect((await get('/plan')).plan.bases).toEqual([{ ...basis, types: ['aws_ssm_document'], guessed: [] }]);
  expect((await get('/cloud')).objects).toMatchObject([{ basis }]);
});

it('tries an older version of a type that needs a parent', async () => {
  const { output, get } = await tried('aws_subnet', { argument: 'cidr_block', version: '5.100.0' });
  expect(output).toMatch(/cidr_block .* # forces replacement/);
  expect((await get('/schemas/resource/aws_subnet')).basis.version).toBe('5.100.0');
});

it('marks a guess as one in the plan and in the schema', async () => {
  const type = 'google_project_service_identity';
  const { get } = await tried(type, { argument: 'service' });
  expect((await get('/plan')).plan.bases).toMatchObject([
    { tier: 'unconfirmed', guessed: [`${type}.service`] },
  ]);
  const { attributes } = await server.learner().get(`/schemas/resource/${type}`);
  expect(attributes.service).toMatchObject({ replaces: null, guess: 'always' });
});
