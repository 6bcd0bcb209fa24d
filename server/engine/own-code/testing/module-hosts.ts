import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import express from 'express';
import { strToU8, zipSync } from 'fflate';
import { create } from 'tar';
import { onTestFinished, vi } from 'vitest';
import { writeFiles } from '../../file-tree';
import { temporaryFolder, toolchain } from '../../testing/workspaces';

const says = (text: string) => `output "says" {\n  value = "${text}"\n}\n`;

/** A registry, a git repository and archives, all on loopback, with an empty cache in front of them. */
export async function moduleHosts() {
  const folder = temporaryFolder();
  const work = path.join(folder, 'work');
  mkdirSync(work);
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const git = (...args: string[]) =>
    execFileSync('git', [...identity, ...args], { cwd: work, stdio: 'pipe' });
  git('init');
  const versions = ['1.0.0', '1.2.0', '2.0.0'];
  for (const version of versions) {
    const files = {
      'main.tf': `terraform {\n  required_version = "< 1.0"\n}\nmodule "inner" {\n  source = "./modules/inner/"\n}\n${says(version)}`,
      'modules/inner/main.tf': says(`inner ${version}`),
      'modules/outer/main.tf': `module "up" {\n  source = "../../"\n}\nmodule "far" {\n  source = "acme/net/aws"\n  version = "1.0.0"\n}\n${says('${module.up.says} ${module.far.says}')}`,
      'examples/big/main.tf': says('example'),
    };
    writeFiles(work, new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));
    git('add', '.');
    git('commit', '-m', version);
    git('tag', `v${version}`);
  }
  git('clone', '--bare', '.', '../served/acme/net.git');
  git('-C', '../served/acme/net.git', 'update-server-info');
  create({ cwd: folder, file: path.join(folder, 'served/net.tgz'), gzip: true, sync: true }, [
    'work/modules',
  ]);
  // The `init` that installs this one must already serve its provider.
  const zipped = `provider "widgets" {}\n${says('zip')}`;
  writeFileSync(path.join(folder, 'served/net.zip'), zipSync({ 'main.tf': strToU8(zipped) }));

  const requests: string[] = [];
  const app = express().use((request, _response, next) => (requests.push(request.url), next()));
  app.get('/v1/acme/:name/aws/versions', (_request, response) => {
    response.json({ modules: [{ versions: versions.map((version) => ({ version })) }] });
  });
  app.get('/v1/acme/net/aws/:version/download', ({ params }, response) => {
    response.status(204).set('X-Terraform-Get', `git::${url}/acme/net.git?ref=v${params.version}`).end();
  });
  app.get('/v1/acme/packed/aws/:version/download', (_request, response) => {
    response.json({ location: '/net.tgz//*/modules/inner?archive=tar.gz' });
  });
  const server = app.use(express.static(path.join(folder, 'served'))).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  onTestFinished(() => void server.close());

  const settings = path.join(folder, 'terraformrc');
  writeFileSync(
    settings,
    `host "${toolchain.registry}" {\n  services = { "modules.v1" = "${url}/v1/" }\n}\n`,
  );
  const environment = {
    TF_CLI_CONFIG_FILE: settings,
    PLANLAB_CACHE_DIR: path.join(folder, 'cache'),
    NO_PROXY: '127.0.0.1',
    no_proxy: '127.0.0.1',
    // git then takes GitHub's addresses for this server's.
    GIT_CONFIG_COUNT: '2',
    GIT_CONFIG_KEY_0: `url.${url}/.insteadOf`,
    GIT_CONFIG_VALUE_0: 'https://github.com/',
    GIT_CONFIG_KEY_1: `url.${url}/.insteadOf`,
    GIT_CONFIG_VALUE_1: 'ssh://git@github.com/',
  };
  for (const [name, value] of Object.entries(environment)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  return { url, requests };
}
