import { stripVTControlCharacters as plain } from 'node:util';
import { describe, expect, it } from 'vitest';
import { localExec } from '../engine/testing/workspaces';
import { accessByHeader, sharedTestServer } from './testing/test-server';

const server = sharedTestServer({ createAccess: accessByHeader });

async function begin() {
  const client = server.learner();
  return { client, ...(await client.openTask('sample', 'renumber')) };
}

async function blank(mainTf: string) {
  const client = server.learner();
  const files = [{ path: 'main.tf', base64: Buffer.from(mainTf).toString('base64') }];
  return {
    client,
    tab: await client.watch((await client.post('/playgrounds', { from: 'upload', files })).id),
  };
}

describe('files', () => {
  it('are created, moved with their folder, and deleted', async () => {
    const { client, tab } = await blank('');
    const paths = (view) => view.files.map(({ kind, path }) => `${kind} ${path}`);
    await client.post(`${tab.path}/folder`, { path: 'modules' });
    await tab.create('modules/réseau/main.tf', '\uFEFF# ü\r\n');
    const renamed = await client.post(`${tab.path}/rename`, { from: 'modules/réseau', to: 'net' });
    expect(paths(renamed)).toEqual(['file main.tf', 'folder modules', 'folder net', 'file net/main.tf']);
    expect((await tab.read('net/main.tf')).content).toBe('\uFEFF# ü\r\n');
    expect(paths(await client.call('DELETE', `${tab.path}/file?path=net`))).toEqual([
      'file main.tf',
      'folder modules',
    ]);
  });

  it.each([
    ['../outside.tf', 400],
    ['/outside.tf', 400],
    ['.terraform/x', 400],
    ['.planlab/sandbox.json', 400],
    ['main.tf/inner.tf', 400],
    ['main.tf', 409],
    ['Main.tf', 409],
  ])('cannot be created at %s', async (path, status) => {
    const { client, tab } = await blank('# kept');
    const reply = await client.send('PUT', `${tab.path}/file`, { path, content: 'x', baseVersion: null });
    expect(reply.status).toBe(status);
    expect((await client.get(tab.path)).revision).toBe(1);
  });

  it('can change the case of their own name', async () => {
    const { client, tab } = await blank('');
    const { files } = await client.post(`${tab.path}/rename`, { from: 'main.tf', to: 'Main.tf' });
    expect(files).toMatchObject([{ path: 'Main.tf' }]);
  });

  it('are formatted, and validated with no init first', async () => {
    const { client, tab } = await blank('resource "random_pet" "a" {\n  lenght = 2\n}\n');
    const format = (content) => client.post(`${tab.path}/format`, { path: 'main.tf', content });
    expect(await format('locals {\na=1\n}\n')).toEqual({
      formatted: true,
      content: 'locals {\n  a = 1\n}\n',
    });
    expect(await format('locals {')).toEqual({
      formatted: false,
      message: expect.stringContaining('main.tf'),
    });
    expect((await client.post(`${tab.path}/validate`)).markers).toMatchObject([
      {
        severity: 'error',
        summary: 'Unsupported argument',
        range: { path: 'main.tf', startLine: 2, startColumn: 3 },
      },
    ]);
    expect((await client.get(tab.path)).revision).toBe(1);
  });
});

describe('the terminal', () => {
  it('asks before it applies, and the cloud and history show what was lost', async () => {
    const { client, tab } = await begin();
    await tab.edit('main.tf', '10.0.1.0/24', '10.0.2.0/24');
    expect(await tab.run('terraform apply')).toMatchObject({
      status: 'waiting',
      prompt: expect.stringMatching(/Enter a value/),
    });
    const leases = [{ count: 12, what: 'leases' }];
    expect((await client.get(`${tab.path}/plan`)).plan).toMatchObject({
      stale: false,
      explained: {
        losses: [{ address: 'aws_subnet.app', contents: leases, root: { kind: 'argument_changed' } }],
      },
    });

    const applied = await tab.run('yes');
    expect(applied).toMatchObject({ status: 'done', exitCode: 0, prompt: null });
    expect(plain(applied.output)).toMatch(/Enter a value: yes\n.*1 added, 0 changed, 1 destroyed/s);
    expect((await client.get(`${tab.path}/plan`)).plan.stale).toBe(true);
    expect((await client.get(`${tab.path}/cloud`)).destroyed).toMatchObject([
      { name: 'app', contents: leases },
    ]);

    const [entry] = await client.get(`${tab.path}/history`);
    const detail = await client.get(`${tab.path}/history/${entry.id}`);
    expect(detail).toMatchObject({ label: 'terraform apply', output: applied.output });
    expect(detail.cloud.map(({ change }) => change)).toEqual(['destroyed', 'created']);
    expect(detail.files.map(({ path }) => path)).toContain('terraform.tfstate');
  });

  it('changes nothing on "no" or Ctrl-C at the prompt', async () => {
    const { client, path, tab } = await begin();
    await tab.run('terraform destroy');
    expect((await client.send('POST', `${path}/runs/plan`)).status).toBe(409);
    expect((await tab.run('no')).output).toContain('Destroy cancelled');
    await tab.run('terraform destroy');
    await client.post(`${tab.path}/cancel`);
    expect(await tab.run('yes')).toMatchObject({ command: 'yes', status: 'done' });
    expect((await client.get(`${tab.path}/cloud`)).objects).toHaveLength(2);
  });

  it('keeps an edit made while a command runs, and stops on Ctrl-C', async () => {
    const { client, tab } = await blank(localExec('echo begun-$((1+1)); sleep 100'));
    const { id } = await client.post(`${tab.path}/input`, { line: 'terraform apply -auto-approve' });
    await tab.printed('begun-2');
    await tab.create('notes.txt', 'typed meanwhile');
    expect((await client.send('POST', `${tab.path}/input`, { line: 'ls' })).status).toBe(409);
    await client.post(`${tab.path}/cancel`);
    expect((await tab.settled(id)).status).toBe('cancelled');
    expect((await tab.read('notes.txt')).content).toBe('typed meanwhile');
    expect((await tab.read('terraform.tfstate')).content).toContain('tainted');
  });

  it('keeps a console open from line to line', async () => {
    const { tab } = await blank('');
    await tab.run('terraform console');
    expect(await tab.run('6 * 7')).toMatchObject({
      status: 'waiting',
      output: expect.stringContaining('42'),
    });
    expect((await tab.run('exit')).status).toBe('done');
  });
});

describe('history', () => {
  it('gathers a burst of saves into one entry', async () => {
    const { client, tab } = await blank('# 0');
    for (const step of [0, 1, 2]) await tab.edit('main.tf', `${step}`, `${step + 1}`);
    const history = await client.get(`${tab.path}/history`);
    expect(history.map(({ kind }) => kind)).toEqual(['edit', 'start']);
    expect((await client.get(`${tab.path}/history/${history[0].id}`)).files).toMatchObject([
      { before: '# 0', after: '# 3' },
    ]);
  });

  it('rewinds code, state and cloud together, and undoes the rewind', async () => {
    const { client, tab } = await begin();
    const look = () =>
      Promise.all([tab.read('main.tf'), tab.read('terraform.tfstate'), client.get(`${tab.path}/cloud`)]);
    const atStart = await look();
    await tab.edit('main.tf', '10.0.1.0/24', '10.0.2.0/24');
    await tab.run('terraform apply -auto-approve');
    const applied = await look();
    await tab.run('terraform destroy');

    await client.post(`${tab.path}/rewind`, { entry: (await client.get(`${tab.path}/history`)).at(-1).id });
    expect(await look()).toEqual(atStart);
    expect((await client.watch(tab.id)).transcript.runs.at(-1).status).toBe('cancelled');
    await client.post(`${tab.path}/rewind`, {
      entry: (await client.get(`${tab.path}/history`))[0].id,
      to: 'before',
    });
    expect(await look()).toEqual(applied);
  });
});

describe('the live plan', () => {
  it('is cancelled by an edit, locates errors, and leaves no trace', async () => {
    const { client, tab } = await blank('locals {\n  n = 1\n}\noutput "o" { value = local.n }\n');
    const { assistant, files } = server.context.workbench;
    const stale = assistant.livePlan(tab.id);
    files.save(tab.id, { path: 'more.tf', content: '\noutput "p" { value = local.m }\n', baseVersion: null });
    expect(await stale).toEqual({ status: 'superseded' });
    expect(await client.post(`${tab.path}/live-plan`)).toMatchObject({
      status: 'failed',
      revision: 2,
      markers: [{ range: { path: 'more.tf', startLine: 2 } }],
    });
    expect(await client.get(`${tab.path}/plan`)).toEqual({ plan: null, pending: false });
    expect(await client.get(`${tab.path}/history`)).toHaveLength(2);
  });
});

describe('schemas', () => {
  it('cover the sandbox, with what replaces, and the real providers', async () => {
    const client = server.learner();
    expect((await client.get('/schemas')).resource).toEqual(
      expect.arrayContaining([
        'aws_subnet',
        'tls_private_key',
        'local_file',
        'random_pet',
        'null_resource',
        'terraform_data',
      ]),
    );
    expect((await client.get('/schemas/resource/aws_subnet')).attributes).toMatchObject({
      cidr_block: { replaces: 'always' },
      tags: { replaces: 'never', type: 'map(string)' },
      arn: { settable: false },
    });
    expect((await client.get('/schemas/resource/tls_private_key')).attributes.algorithm.required).toBe(true);
    expect((await client.send('GET', '/schemas/resource/nothing')).status).toBe(404);
  });
});
