import { afterAll, expect } from 'vitest';
import { applyEdits, explainPlan, parsePlanJson } from '..';
import { applyCloudChange } from '../../cloud';
import type { CloudChange, PlanView } from '../../contract';
import { createEngine, emptySnapshot, type Snapshot } from '../../engine';
import { play, toolchain, withFiles } from '../../engine/testing/workspaces';
import { parseSources } from '../node';

const engine = createEngine({ toolchain });
afterAll(() => engine.close());

type Files = string | Record<string, string>;

export const AWS = 'provider "aws" { region = "eu-west-1" }\n';

function filesOf(files: Files = {}) {
  return typeof files === 'string' ? { 'main.tf': files } : files;
}

export interface Scenario {
  before: Files;
  /** Replaces whole files, or edits one piece of text wherever it occurs. */
  after?: Files | [from: string, to: string];
  outside?: CloudChange[];
  commands?: string[];
  flags?: string;
}

export async function planOf(snapshot: Snapshot, flags = '') {
  const result = await engine.run(snapshot, `terraform plan ${flags}`);
  expect(result.planJson, result.output).toBeDefined();
  const json = result.planJson!;
  const plan = parsePlanJson(json);
  const view = explainPlan(plan, await parseSources(snapshot.files), { cloud: snapshot.cloud });
  return { snapshot: result.snapshot, json, plan, output: result.output, view, bare: explainPlan(plan) };
}

/** Applies `before` on real Terraform, makes the change, and explains the plan with source and without. */
export async function planned({ before, after, outside = [], commands = [], flags }: Scenario) {
  const start = withFiles(emptySnapshot('test'), filesOf(before));
  const applied = await play(engine, start, 'terraform init', 'terraform apply -auto-approve');
  const edited = Array.isArray(after)
    ? Object.fromEntries(
        Object.entries(filesOf(before)).map(([name, text]) => [
          name,
          text.replaceAll(after[0], () => after[1]),
        ]),
      )
    : filesOf(after);
  const cloud = outside.reduce((now, change) => applyCloudChange(now, change), applied.cloud);
  return planOf(await play(engine, { ...withFiles(applied, edited), cloud }, ...commands), flags);
}

type Planned = Awaited<ReturnType<typeof planOf>>;

/** Each loss as "kind at address". */
export function roots(view: PlanView) {
  return Object.fromEntries(
    view.losses.map(({ address, root }) => [address, `${root.kind} at ${root.address}`]),
  );
}

export function expectRoots({ view, bare }: Planned, expected: Record<string, string>) {
  expect(roots(view), 'with source').toEqual(expected);
  expect(roots(bare), 'without source').toEqual(expected);
  for (const { address, chain, root } of [...view.losses, ...bare.losses]) {
    expect(chain[0].address).toBe(address);
    expect(chain.map((step) => step.address)).toContain(root.address);
  }
}

/** The text of the line that a loss is blamed on. */
export function blamedLine({ view, snapshot }: Planned, address = view.losses[0].address) {
  const { file, line } = view.losses.find((loss) => loss.address === address)!.location!;
  return snapshot.files.get(file)!.toString().split('\n')[line - 1].trim();
}

/** Makes the edits of some fixes and returns what a real plan would still lose. */
export async function lostAfterFix({ view, snapshot }: Planned, ...idStarts: string[]) {
  const edits = idStarts.flatMap((idStart) => {
    const fix = view.losses.flatMap(({ fixes }) => fixes).findLast(({ id }) => id.startsWith(idStart));
    expect(fix?.edits, `edits of ${idStart}`).toBeDefined();
    return fix!.edits!;
  });
  const changed = applyEdits(edits, (file) => snapshot.files.get(file)?.toString());
  const fixed = await planOf(withFiles(snapshot, Object.fromEntries(changed)));
  expect(fixed.view.warnings, fixed.output).toEqual([]);
  return fixed.view.losses.map(({ address }) => address);
}
