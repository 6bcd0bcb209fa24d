import { stripVTControlCharacters as plain } from 'node:util';
import { unzipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { accessByHeader, sharedTestServer } from './testing/test-server';

const server = sharedTestServer({ createAccess: accessByHeader });

async function fromExample() {
  const client = server.learner();
  const { id } = await client.post('/playgrounds', { from: 'example', example: 'relabel' });
  const tab = await client.watch(id);
  const cloud = (body?: unknown) => client.call(body ? 'POST' : 'GET', `${tab.path}/cloud`, body);
  return { client, tab, cloud };
}

describe('a playground', () => {
  it('is made blank, renamed, listed and deleted', async () => {
    const client = server.learner();
    const { id } = await client.post('/playgrounds', { from: 'blank' });
    await client.call('PATCH', `/playgrounds/${id}`, { title: '<b>Été</b> "q"' });
    expect(await client.get('/playgrounds')).toMatchObject({
      playgrounds: [{ id, title: '<b>Été</b> "q"' }],
      examples: [{ id: 'relabel', title: 'Relabel a subnet' }],
    });
    await client.call('DELETE', `/playgrounds/${id}`);
    expect((await client.send('GET', `/workspaces/${id}`)).status).toBe(404);
  });

  it('offers a fix that a real plan has proved, and applies it', async () => {
    const { client, tab } = await fromExample();
    const [fix] = await client.post(`${tab.path}/fixes`);
    expect(fix).toMatchObject({
      saves: ['aws_subnet.app'],
      files: [{ after: expect.stringContaining('moved {') }],
    });
    await client.post(`${tab.path}/fixes/${encodeURIComponent(fix.id)}`);
    expect(plain((await tab.run('terraform plan')).output)).toContain('0 to add, 0 to change, 0 to destroy');
    expect((await client.send('POST', `${tab.path}/fixes/${encodeURIComponent(fix.id)}`)).status).toBe(409);
  });

  it('does not offer a suggested fix after which the object is still lost', async () => {
    const { client, tab } = await fromExample();
    await tab.run('terraform taint aws_subnet.app');
    await tab.run('terraform plan');
    const { plan } = await client.get(`${tab.path}/plan`);
    expect(plan.explained.losses[0].fixes.some(({ edits }) => edits)).toBe(true);
    expect(await client.post(`${tab.path}/fixes`)).toEqual([]);
  });

  it("tries the fixes of the last command's plan, and applies and undoes one that changes state", async () => {
    const { client, tab } = await fromExample();
    await tab.run('terraform taint aws_vpc.shop');
    await tab.run('terraform plan -target=aws_vpc.shop');
    const trials = () => client.post(`${tab.path}/fix-trials?plan=command`);
    const { lost, fixes } = await trials();
    expect({ lost, fixes }).toMatchObject({ lost: ['aws_vpc.shop'], fixes: [{ outcome: 'helps' }] });
    await client.post(`${tab.path}/fixes/${encodeURIComponent(fixes[0].id)}?plan=command`);
    expect((await trials()).lost).toEqual([]);
    const [{ id: entry }] = await client.get(`${tab.path}/history`);
    await client.post(`${tab.path}/rewind`, { entry, to: 'before' });
    expect((await trials()).lost).toContain('aws_vpc.shop');
  });

  it('becomes a lab that starts before the loss, even once that has been applied', async () => {
    const { client, tab } = await fromExample();
    await tab.run('terraform apply -auto-approve');
    const route = `${tab.path.replace('workspaces', 'playgrounds')}/lab`;
    expect((await server.learner().send('POST', route, { title: 'Not mine' })).status).toBe(404);
    const replies = await Promise.all([1, 2].map(() => client.send('POST', route, { title: 'Our subnet' })));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    const lab = replies.find(({ status }) => status === 200).body;
    expect(lab).toMatchObject({ id: 'our-subnet', saves: ['aws_subnet.app'] });
    expect(Object.keys(unzipSync(Buffer.from(lab.zipBase64, 'base64')))).toContain('our-subnet/lab.md');
  });

  it('has a cloud that can be edited by hand, under its rules', async () => {
    const { client, tab, cloud } = await fromExample();
    const [subnet, vpc] = (await cloud()).objects;
    const edited = await cloud({ action: 'update', uid: vpc.uid, set: { tags: { Owner: 'me' } } });
    expect(edited.objects[1].drift).toEqual([
      { attribute: 'tags', state: { Name: 'main' }, cloud: { Owner: 'me' } },
    ]);

    const inUse = await client.send('POST', `${tab.path}/cloud`, { action: 'delete', uid: vpc.uid });
    expect(inUse).toMatchObject({ status: 400, message: expect.stringContaining('refused') });
    expect((await cloud({ action: 'delete', uid: subnet.uid })).destroyed).toMatchObject([
      { destroyedBy: 'outside', address: 'aws_subnet.app' },
    ]);

    await cloud({ action: 'fail-next-create' });
    expect((await tab.run('terraform apply -auto-approve')).exitCode).toBe(1);
    expect((await tab.run('terraform apply -auto-approve')).exitCode).toBe(0);
  });

  it("lets an object of the user's own provider be edited by hand", async () => {
    const client = server.learner();
    const attributes = { id: { type: 'string', computed: true }, size: { type: 'number', optional: true } };
    const widgets = { resource_schemas: { widgets_thing: { block: { attributes } } } };
    const files = Object.entries({
      'planlab-providers.json': JSON.stringify({
        provider_schemas: { 'registry.terraform.io/hashicorp/widgets': widgets },
      }),
      'main.tf': 'resource "widgets_thing" "a" { size = 1 }',
    }).map(([path, text]) => ({ path, base64: Buffer.from(text).toString('base64') }));
    const tab = await client.watch((await client.post('/playgrounds', { from: 'upload', files })).id);
    await tab.run('terraform apply -auto-approve');
    const [{ uid, editable }] = (await client.get(`${tab.path}/cloud`)).objects;
    const edited = await client.post(`${tab.path}/cloud`, { action: 'update', uid, set: { size: 2 } });
    expect([editable, edited.objects[0].drift]).toEqual([true, [{ attribute: 'size', state: 1, cloud: 2 }]]);
    expect(plain((await tab.run('terraform plan')).output)).toContain('size = 2 -> 1');
  });

  it('shows the attributes of the real providers’ objects, and no sensitive value', async () => {
    const source = `
      resource "tls_private_key" "key" { algorithm = "ED25519" }
      resource "terraform_data" "copy" { input = sensitive("swordfish") }
      provider "aws" { region = "eu-west-1" }
      resource "aws_security_group" "web" { description = sensitive("swordfish") }`;
    const client = server.learner();
    const files = [{ path: 'main.tf', base64: btoa(source) }];
    const tab = await client.watch((await client.post('/playgrounds', { from: 'upload', files })).id);
    await tab.run('terraform init');
    expect((await tab.run('terraform apply -auto-approve')).exitCode).toBe(0);

    const { objects } = await client.get(`${tab.path}/cloud`);
    expect(objects.at(-1).attributes).toMatchObject({
      algorithm: 'ED25519',
      public_key_openssh: expect.stringContaining('ssh-ed25519'),
      private_key_pem: '(sensitive value)',
    });
    expect(JSON.stringify(objects)).not.toMatch(/PRIVATE KEY|swordfish/);
  });

  it('is downloaded as a zip that opens again, with its state and cloud', async () => {
    const { client, tab, cloud } = await fromExample();
    const { bytes, headers } = await client.send('GET', `${tab.path}/download`);
    expect(headers.get('Content-Disposition')).toMatch(/^attachment;.*relabel-a-subnet\.zip/);
    const files = [{ path: 'copy.zip', base64: bytes.toString('base64') }];
    const copy = await client.post('/playgrounds', { from: 'upload', files });
    expect(copy).toMatchObject({ title: 'copy', files: (await client.get(tab.path)).files });
    expect(await client.get(`/workspaces/${copy.id}/cloud`)).toEqual(await cloud());
  });

  it("lends none of its powers to a lab's task", async () => {
    const client = server.learner();
    const { tab } = await client.openTask('sample', 'renumber');
    expect((await client.send('POST', `${tab.path}/cloud`, { action: 'fail-next-create' })).status).toBe(403);
    expect((await client.send('DELETE', `/playgrounds/${tab.id}`)).status).toBe(403);
  });
});
