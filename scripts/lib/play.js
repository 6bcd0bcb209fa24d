import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { startServer } from './server-process.js';
import { captured, run, say } from './shell.js';

/** @typedef {{ node: string, bin: string }} Planlab A Node.js, and the script that it runs as `planlab`. */
/** @typedef {{ id: string, tasks: string[] }} Lab */
/** @typedef {{ workspace: { id: string }, outcome: string, version: string }} Reply The fields that are read here. */

/**
 * Every task of the lab must fail as it starts and pass once solved.
 * @param {Planlab} planlab
 * @param {string} cwd
 * @param {Lab} lab
 * @returns {void}
 */
function playInFolders({ node, bin }, cwd, lab) {
  for (const task of lab.tasks) {
    for (const solved of [false, true]) {
      const folder = `${task}-${solved ? 'solved' : 'start'}`;
      const checkout = ['checkout', `${lab.id}/${task}`, folder, ...(solved ? ['--solution'] : [])];
      run(node, [bin, ...checkout], { ...captured, cwd });
      const check = spawnSync(node, [bin, 'check', folder], { cwd, encoding: 'utf8' });
      assert.equal(check.status, solved ? 0 : 1, `planlab check ${folder}:\n${check.stdout}${check.stderr}`);
    }
    say(`  ${lab.id}/${task}: the start fails and the solution passes`);
  }
}

/**
 * Plays each task as the page would: Check fails, the solved files are saved and applied, and Check passes.
 * @param {(method: string, address: string, body?: unknown) => Promise<Reply>} api
 * @param {string} cwd Holds the folders that `playInFolders` left.
 * @param {Lab} lab
 * @returns {Promise<void>}
 */
async function playOverHttp(api, cwd, lab) {
  for (const task of lab.tasks) {
    const route = `/labs/${lab.id}/tasks/${task}`;
    const workspace = `/workspaces/${(await api('POST', `${route}/open`, {})).workspace.id}`;
    let verdict = await api('POST', `${route}/check`, {});
    assert.equal(verdict.outcome, 'not-yet');

    const solved = path.join(cwd, `${task}-solved`);
    for (const name of readdirSync(solved).filter((file) => file.endsWith('.tf'))) {
      const { version } = await api('GET', `${workspace}/file?path=${name}`);
      const content = readFileSync(path.join(solved, name), 'utf8');
      await api('PUT', `${workspace}/file`, { path: name, content, baseVersion: version });
    }
    for (const line of ['terraform init', 'terraform apply -auto-approve']) {
      await api('POST', `${workspace}/input`, { line });
      // A Check waits for the running command.
      verdict = await api('POST', `${route}/check`, {});
    }
    assert.equal(verdict.outcome, 'passed', JSON.stringify(verdict));
    say(`  ${lab.id}/${task}: passed through planlab serve`);
  }
}

/**
 * @param {Planlab} planlab
 * @param {string} cwd
 * @param {Lab} lab
 * @returns {Promise<void>}
 */
async function serve(planlab, cwd, lab) {
  const server = await startServer(planlab);
  /** @type {(method: string, address: string, body?: unknown) => Promise<Response>} */
  const request = async (method, address, body) => {
    const headers = { 'content-type': 'application/json', origin: server.url };
    const response = await fetch(new URL(address, server.url), {
      method,
      headers,
      body: JSON.stringify(body),
    });
    assert.ok(response.ok, `${address} answered ${response.status}:\n${server.output()}`);
    return response;
  };
  try {
    const page = await (await request('GET', '/')).text();
    const script = /<script[^>]* type="module"[^>]* src="([^"]+)"/.exec(page)?.[1];
    assert.ok(script, 'The page loads no script.');
    assert.match((await request('GET', script)).headers.get('content-type') ?? '', /javascript/);
    await playOverHttp(
      async (method, address, body) =>
        JSON.parse(await (await request(method, `/api${address}`, body)).text()),
      cwd,
      lab,
    );
  } finally {
    await server.stop();
  }
}

/**
 * Plays the first lab to its verdicts, in folders and then through the server.
 * @param {Planlab} planlab
 * @returns {Promise<void>}
 */
export async function playLab(planlab) {
  const cwd = mkdtempSync(path.join(tmpdir(), 'planlab-play-'));
  try {
    /** @type {Lab[]} */
    const [lab] = JSON.parse(run(planlab.node, [planlab.bin, 'labs', '--json'], { ...captured, cwd }));
    assert.ok(lab && lab.tasks.length > 0, 'There is no lab.');
    playInFolders(planlab, cwd, lab);
    await serve(planlab, cwd, lab);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
