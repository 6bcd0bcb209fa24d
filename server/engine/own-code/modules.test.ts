import { expect, test } from 'vitest';
import { asPlayground, fetchAhead, readFolder, readState, writeFolder } from '..';
import { play, temporaryFolder, testEngine, toolchain, withFiles, workspace } from '../testing/workspaces';
import { moduleHosts } from './testing/module-hosts';

const apply = 'terraform apply -auto-approve';

function calling(calls: Record<string, string | string[]>) {
  return Object.entries(calls)
    .map(([name, call]) => {
      const [source, version] = [call].flat();
      const pin = version ? `  version = "${version}"\n` : '';
      return `module "${name}" {\n  source = "${source}"\n${pin}}\noutput "${name}" {\n  value = module.${name}.says\n}\n`;
    })
    .join('');
}

const own = (calls) => asPlayground(workspace(calling(calls)));
const said = (snapshot) =>
  Object.fromEntries(Object.entries(readState(snapshot).outputs).map(([name, { value }]) => [name, value]));

test('every way of naming a module is fetched once, and is then found by init with no network', async () => {
  const { url, requests } = await moduleHosts();
  const start = own({
    pinned: ['acme/net/aws', '~> 1.0'],
    newest: `${toolchain.registry}/acme/net/aws`,
    nested: ['acme/net/aws//modules/outer', '2.0.0'],
    packed: ['acme/packed/aws', '>= 1'],
    git: `git::${url}/acme/net.git//modules/inner/?ref=v1.0.0`,
    github: 'github.com/acme/net?ref=v1.2.0',
    folder: 'github.com/acme/net/modules/inner',
    ssh: 'git@github.com:acme/net.git//modules/inner?ref=v1.2.0&depth=1',
    zip: `${url}/net.zip`,
  });
  const engine = testEngine({ mayFetch: true });
  const init = await engine.run(start, 'terraform init');
  expect(init.exitCode, init.output).toBe(0);
  expect(init.output).not.toContain('Downloading');
  const applied = await play(
    engine,
    init.snapshot,
    apply,
    'terraform init -upgrade',
    'terraform plan -detailed-exitcode',
  );
  expect(said(applied)).toMatchObject({
    pinned: '1.2.0',
    newest: '2.0.0',
    nested: '2.0.0 1.0.0',
    packed: 'inner 2.0.0',
    git: 'inner 1.0.0',
    github: '1.2.0',
    folder: 'inner 2.0.0',
    ssh: 'inner 1.2.0',
    zip: 'zip',
  });
  expect([...applied.files.keys()].filter((name) => /examples|planlab|\.git\//.test(name))).toEqual([]);

  requests.length = 0;
  await play(engine, start, 'terraform init', 'terraform plan');
  expect(requests).toEqual([]);
});

test('a new constraint gives a new version, in a folder too, and an installed one needs no cache', async () => {
  await moduleHosts();
  const engine = testEngine({ mayFetch: true });
  const folder = temporaryFolder();
  for (const version of ['1.0.0', '2.0.0']) {
    writeFolder(
      folder,
      withFiles(asPlayground(readFolder(folder)), { 'main.tf': calling({ a: ['acme/net/aws', version] }) }),
    );
    for (const args of [['init'], ['apply', '-auto-approve']])
      expect(await engine.runInFolder({ folder, args }, { write() {} })).toBe(0);
    expect(said(readFolder(folder))).toEqual({ a: version });
  }
  await play(testEngine(), readFolder(folder), 'terraform init', 'terraform plan');
});

test('in a workshop nothing is fetched, and only what was allowed is there', async () => {
  const { requests } = await moduleHosts();
  const [allowed, cached] = [own({ a: ['acme/net/aws', '1.0.0'] }), own({ b: ['acme/net/aws', '2.0.0'] })];
  await play(testEngine({ mayFetch: true }), cached, 'terraform init');
  const folder = temporaryFolder();
  writeFolder(folder, allowed);
  expect(await fetchAhead(folder, { toolchain, forWorkshops: true, afresh: false, say() {} })).toEqual([]);

  requests.length = 0;
  const workshop = testEngine();
  expect(said(await play(workshop, allowed, 'terraform init -upgrade', apply))).toEqual({ a: '1.0.0' });
  const refused = await workshop.run(cached, 'terraform init');
  expect(refused).toMatchObject({ exitCode: 1, snapshot: cached });
  expect(refused.output).toMatch(/"b" \(acme\/net\/aws 2.0.0\) is not here.*--for-workshops/);
  expect(requests).toEqual([]);
});

test('a live plan fetches nothing, and a failure names the module and how to bring it', async () => {
  const { url, requests } = await moduleHosts();
  const engine = testEngine({ mayFetch: true });
  const start = own({
    a: `git::${url}/absent.git`,
    b: ['acme/net/aws', '9.0.0'],
    c: 's3::https://example.invalid/m.zip',
  });
  expect((await engine.run(start, ['init'], { priority: 'background' })).exitCode).toBe(1);
  expect(requests).toEqual([]);
  const { exitCode, output } = await engine.run(start, 'terraform init');
  expect(exitCode).toBe(1);
  expect(output).toMatch(/"a" \(git::.*absent.git\) is not here.*planlab fetch/s);
  expect(output).toMatch(/"b" .* has no such version/);
  expect(output).toMatch(/"c" .*Copy it into the workspace/);
});
