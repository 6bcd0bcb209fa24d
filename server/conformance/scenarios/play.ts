import { execFile } from 'node:child_process';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { isDeepStrictEqual, promisify } from 'node:util';
import { isBlank, mapOf } from '../../cloud';
import { parsePlan, type ResourceChange } from '../../plan';
import { ensureToolchain } from '../../toolchain';
import { loadScenarios, type ChangeSummary, type Outcome, type Scenario } from './scenarios';

export interface ScenarioFolder {
  /** An empty folder. */
  folder: string;
  env: Record<string, string>;
  mirror?: string;
}

export type Terraform = (...args: string[]) => Promise<string>;

export async function terraformOn({ folder, env, mirror = folder }: ScenarioFolder): Promise<Terraform> {
  const { binary } = await ensureToolchain({ engine: 'terraform' });
  const options = { cwd: folder, env, maxBuffer: 2 ** 28, timeout: 20 * 60_000 };
  return async (command = '', ...args) => {
    const plugins = command === 'init' ? [`-plugin-dir=${mirror}`] : [];
    return (await promisify(execFile)(binary, [command, '-no-color', ...plugins, ...args], options)).stdout;
  };
}

function updatedAttributes({ change }: ResourceChange): string[] {
  const [before, after, unknowns] = [mapOf(change.before), mapOf(change.after), mapOf(change.after_unknown)];
  return Object.keys(before).filter(
    (name) =>
      unknowns[name] === true ||
      !(isDeepStrictEqual(before[name], after[name]) || (isBlank(before[name]) && isBlank(after[name]))),
  );
}

function summarize(changes: ResourceChange[], scenario: string): ChangeSummary[] {
  const prefix = `module.${scenario}.`;
  return changes
    .filter(({ address }) => address.startsWith(prefix))
    .filter(({ change, previous_address }) => change.actions[0] !== 'no-op' || previous_address)
    .map((resource) => ({
      address: resource.address.slice(prefix.length),
      actions: resource.change.actions,
      reason: resource.action_reason,
      movedFrom: resource.previous_address?.slice(prefix.length),
      replacePaths: resource.change.replace_paths?.map((steps) => steps.join('.')).sort(),
      updated: resource.change.actions[0] === 'update' ? updatedAttributes(resource) : undefined,
    }));
}

// The real provider spends most of an apply asleep between polls.
const allAtOnce = '-parallelism=60';

type Version = 'before' | 'after';

/** One configuration that has each scenario as a module, since a real provider takes seconds to start. */
export function filesOf(scenarios: Scenario[], version: Version): Map<string, Buffer> {
  const calls = scenarios.map(({ name }) => `module "${name}" { source = "./${name}" }\n`);
  return new Map([
    ['main.tf', Buffer.from(`provider "aws" { region = "us-east-1" }\n${calls.join('')}`)],
    ...scenarios.map((scenario) => [`${scenario.name}/main.tf`, Buffer.from(scenario[version])] as const),
  ]);
}

async function write({ folder }: ScenarioFolder, scenarios: Scenario[], version: Version): Promise<void> {
  for (const [name, content] of filesOf(scenarios, version)) {
    await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
    await writeFile(path.join(folder, name), content);
  }
}

async function applyBefore(stage: ScenarioFolder, scenarios: Scenario[]): Promise<Terraform> {
  const terraform = await terraformOn(stage);
  await write(stage, scenarios, 'before');
  await terraform('init');
  await terraform('apply', '-auto-approve', allAtOnce);
  return terraform;
}

async function planJson(terraform: Terraform): Promise<string> {
  await terraform('plan', '-out=plan');
  return terraform('show', '-json', 'plan');
}

/** The JSON of the plan for every scenario's edit. */
export async function planEdits(stage: ScenarioFolder, scenarios = loadScenarios()): Promise<string> {
  const terraform = await applyBefore(stage, scenarios);
  await write(stage, scenarios, 'after');
  return planJson(terraform);
}

export async function play(stage: ScenarioFolder, scenarios = loadScenarios()): Promise<Outcome[]> {
  const terraform = await applyBefore(stage, scenarios);
  async function plan(): Promise<ResourceChange[]> {
    return parsePlan(JSON.parse(await planJson(terraform))).resource_changes;
  }

  const settled = await plan();
  await write(stage, scenarios, 'after');
  const changes = await plan();
  await terraform('apply', allAtOnce, 'plan');
  const second = await plan();
  return scenarios.map(({ name, digest }) => ({
    scenario: name,
    digest,
    settled: summarize(settled, name),
    changes: summarize(changes, name),
    second: summarize(second, name),
  }));
}
