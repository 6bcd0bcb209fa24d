import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { temporaryParent } from '../../engine/scratch';
import { ensureToolchain } from '../../toolchain';
import { applyCloudChange, attachSandbox, emptyCloud, selectObjects } from '..';

/** A folder in which real Terraform runs against a cloud of its own, until the test ends. */
export async function openWorkspace(engine = undefined) {
  const { binary } = await ensureToolchain({ engine });
  const dir = mkdtempSync(join(temporaryParent(), 'planlab-cloud-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));

  const workspace = {
    dir,
    cloud: emptyCloud('test'),
    write: (source, file = 'main.tf') => writeFileSync(join(dir, file), source),
    change(change) {
      workspace.cloud = applyCloudChange(workspace.cloud, change);
    },
    find: (type, where = undefined) => selectObjects(workspace.cloud, { type, where }),

    async run(...args) {
      const named = readdirSync(dir).filter((name) => /\.tf(state)?$/.test(name));
      const mentionedIn = [...args, ...named.map((name) => readFileSync(join(dir, name), 'utf8'))].join('\n');
      const sandbox = await attachSandbox(workspace.cloud, dir, { mentionedIn });
      const env = {
        HOME: dir,
        CHECKPOINT_DISABLE: '1',
        TF_CLI_ARGS: '-no-color',
        TF_REATTACH_PROVIDERS: sandbox.reattach,
      };
      const result = await new Promise((resolve) => {
        execFile(binary, args, { cwd: dir, env, maxBuffer: 2 ** 26 }, (error, stdout, stderr) =>
          resolve({ ok: !error, stdout, errors: stderr.replace(/\s+/g, ' ') }),
        );
      });
      workspace.cloud = await sandbox.close();
      return result;
    },

    async succeed(...args) {
      const { ok, stdout, errors } = await workspace.run(...args);
      if (!ok) throw new Error(`terraform ${args.join(' ')} failed: ${errors}`);
      return stdout;
    },
    apply: () => workspace.succeed('apply', '-auto-approve'),
    failedApply: async () => (await workspace.run('apply', '-auto-approve')).errors,

    /** What would change, as { address: 'delete,create cidr_block' }, and what has drifted. */
    async plan() {
      const text = await workspace.succeed('plan', '-out=saved');
      const json = JSON.parse(await workspace.succeed('show', '-json', 'saved'));
      const changes = Object.fromEntries(
        (json.resource_changes ?? [])
          .filter(({ change }) => change.actions[0] !== 'no-op')
          .map(({ address, change }) => [
            address,
            [change.actions.join(','), ...(change.replace_paths ?? []).map((path) => path.join('.'))].join(
              ' ',
            ),
          ]),
      );
      return { text, changes, drift: (json.resource_drift ?? []).map(({ address }) => address) };
    },
  };
  return workspace;
}
