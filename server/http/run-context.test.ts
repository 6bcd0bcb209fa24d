import path from 'node:path';
import { stripVTControlCharacters as plain } from 'node:util';
import { describe, expect, it } from 'vitest';
import { defaultContext } from '../contract';
import { accessByHeader, sharedTestServer } from './testing/test-server';

const server = sharedTestServer({
  createAccess: accessByHeader,
  labFolders: [path.join(import.meta.dirname, 'testing', 'root-labs')],
});
const tfvars = 'envs/prod/prod.tfvars';
const prod = { ...defaultContext, root: 'envs/prod', varFiles: [tfvars] };
const staging = {
  ...defaultContext,
  root: 'envs/staging',
  variables: [
    { name: 'name', value: 'staging' },
    { name: 'range', value: '10.0.9.0/24' },
  ],
};

async function begin() {
  const client = server.learner();
  const { path, tab } = await client.openTask('environments', 'retag');
  return {
    client,
    path,
    tab,
    get: (part) => client.get(`${tab.path}/${part}`),
    post: (part, body?) => client.post(`${tab.path}/${part}`, body),
    put: (context) => client.send('PUT', `${tab.path}/context`, context),
  };
}

function upload(client, files) {
  const encoded = Object.entries(files).map(([path, bytes]) => ({
    path,
    base64: Buffer.from(bytes).toString('base64'),
  }));
  return client.post('/playgrounds', { from: 'upload', files: encoded });
}

describe('the run context', () => {
  it('is remembered for each state, and rewound with the rest', async () => {
    const { get, post, put } = await begin();
    expect(await get('context')).toMatchObject({
      context: prod,
      remembered: [prod, staging],
      roots: [{ root: 'envs/prod' }, { root: 'envs/staging' }, { root: 'modules/network' }],
    });
    await put(staging);
    await put(staging);
    await server.restart();
    expect((await get('context')).context).toEqual(staging);

    const history = await get('history');
    expect(history.map(({ kind }) => kind)).toEqual(['context', 'start']);
    await post('rewind', { entry: history[1].id });
    expect((await get('context')).context).toEqual(prod);
  });

  it('refuses what cannot work, and says when a file has gone', async () => {
    const { client, tab, get, put } = await begin();
    for (const [change, message] of [
      [{ root: 'envs' }, 'There is no .tf file in envs.'],
      [{ root: '../up' }, 'A path stays inside the workspace'],
      [{ varFiles: ['none.tfvars'] }, 'There is no variable file none.tfvars.'],
      [{ workspace: 'a/b' }, 'Name the Terraform workspace'],
    ]) {
      expect(await put({ ...prod, ...change })).toMatchObject({
        status: 400,
        message: expect.stringContaining(message),
      });
    }
    await tab.edit(tfvars, 'web', 'data');
    expect((await tab.run('terraform apply')).status).toBe('waiting');
    expect((await put(staging)).status).toBe(409);

    await client.call('DELETE', `${tab.path}/file?path=${tfvars}`);
    expect(await get('context')).toMatchObject({ context: prod, problem: expect.stringContaining(tfvars) });
  });

  it('shows what it adds to a command, and keeps that out of a redirect', async () => {
    const { tab, get, put } = await begin();
    const line = 'terraform -chdir=envs/prod plan -var-file=prod.tfvars';
    const output = plain((await tab.run('terraform plan')).output);
    expect(output.split('\n')[0]).toBe(`Planlab: In the run context, this runs: ${line}`);
    expect(output).toContain('No changes.');
    expect((await get('plan')).plan).toMatchObject({ command: line, stale: false });
    await put({ ...prod, variables: [{ name: 'owner', value: 'data' }] });
    expect((await get('plan')).plan.stale).toBe(true);

    await tab.run('terraform show -json > state.json');
    expect(JSON.parse((await tab.read('state.json')).content).values).toBeDefined();
    expect((await tab.run('terraform -chdir=envs/staging state list')).output).not.toContain('Planlab');
  });

  it('gives live plans, markers and fixes their paths from the top', async () => {
    const { client, path, tab, post } = await begin();
    await tab.edit(tfvars, '10.0.1.0', '10.0.2.0');
    const { explained } = (await post('live-plan')).plan;
    expect(explained.losses).toMatchObject([
      { address: 'module.network.aws_subnet.app', location: { file: tfvars, line: 2 } },
    ]);
    expect(explained.graph.nodes.map(({ location }) => location.file)).toContain('modules/network/main.tf');

    await client.post(`${path}/fixes`);
    const [revert] = await post('fixes');
    expect(revert.files).toMatchObject([{ path: tfvars }]);
    await post(`fixes/${encodeURIComponent(revert.id)}`);
    expect((await post('live-plan')).plan.explained.changes).toEqual([]);

    await tab.edit('modules/network/main.tf', 'var.range', 'var.rnage');
    const markers = [{ range: { path: 'modules/network/main.tf' } }];
    expect(await post('validate')).toMatchObject({ markers });
    expect(await post('live-plan')).toMatchObject({ status: 'failed', markers });
  });

  it('shows one cloud, and the state that holds each object', async () => {
    const { tab, get, put } = await begin();
    const vpcs = async () =>
      (await get('cloud')).objects
        .filter(({ type }) => type === 'aws_vpc')
        .map(({ name, address, elsewhere }) => [name, address, elsewhere]);
    const address = 'module.network.aws_vpc.main';
    await put({ ...prod, workspace: 'blue', variables: [{ name: 'name', value: 'blue' }] });
    expect((await tab.run('terraform apply -auto-approve')).exitCode).toBe(0);
    expect(await vpcs()).toEqual([
      ['staging', address, { root: 'envs/staging', workspace: 'default' }],
      ['prod', address, { root: 'envs/prod', workspace: 'default' }],
      ['blue', address, undefined],
    ]);
    await tab.run('terraform workspace select default');
    expect((await get('context')).context).toEqual(prod);
    expect((await vpcs())[1]).toEqual(['prod', address, undefined]);
  });

  it("is graded in the task's state, with the learner's values for it", async () => {
    const { client, path, tab, put } = await begin();
    const check = () => client.post(`${path}/check`);
    await put({ ...staging, variables: [...staging.variables, { name: 'owner', value: 'data' }] });
    expect(await check()).toMatchObject({
      outcome: 'not-yet',
      summary: expect.stringContaining('`default` Terraform workspace of `envs/prod`'),
    });

    await put({ ...prod, variables: [{ name: 'owner', value: 'data' }] });
    expect((await check()).outcome).toBe('passed');
    await put(prod);
    expect((await client.post(`${path}/open`)).verdictOutdated).toBe(true);

    await tab.edit(tfvars, '10.0.1.0', '10.0.2.0');
    const { findings } = (await check()).rules.find(({ id }) => id === 'keep-subnet');
    expect(findings[0].cause.location).toMatchObject({ file: tfvars, line: 2 });
  });

  it('lets a learner build in another root, but not destroy there', async () => {
    const { client, path, tab, put } = await begin();
    await tab.edit(tfvars, 'web', 'data');
    await put(staging);
    await tab.create(
      'envs/staging/more.tf',
      'resource "aws_vpc" "more" {\n  cidr_block = "10.5.0.0/16"\n}\n',
    );
    expect((await tab.run('terraform apply -auto-approve')).exitCode).toBe(0);
    expect((await client.post(`${path}/check`)).outcome).toBe('passed');
    await tab.run('terraform destroy -auto-approve');
    expect((await client.post(`${path}/check`)).summary).toContain(
      '2 objects that had to survive have been lost',
    );
  });

  it('travels in an export and in a download', async () => {
    const { client, tab, put } = await begin();
    const blue = { ...staging, workspace: 'blue' };
    await put(blue);
    const home = server.learner();
    const { bytes } = await client.send('GET', '/progress/export');
    await home.post('/progress/import', new Blob([bytes], { type: 'application/zip' }));
    const imported = (await home.openTask('environments', 'retag')).state.workspace;
    const copy = await upload(home, { 'copy.zip': (await client.send('GET', `${tab.path}/download`)).bytes });
    for (const { id } of [imported, copy]) {
      expect(await home.get(`/workspaces/${id}/context`)).toMatchObject({
        context: blue,
        remembered: [blue, prod, staging],
      });
    }
  });

  it('starts in the first root of an upload that has no code at its top', async () => {
    const client = server.learner();
    const { id, notices } = await upload(client, { 'r/modules/a/main.tf': '', 'r/stacks/one/main.tf': '' });
    expect((await client.get(`/workspaces/${id}/context`)).context.root).toBe('stacks/one');
    expect(notices).toEqual([expect.stringContaining('`stacks/one`')]);
  });
});
