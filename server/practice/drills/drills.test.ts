import { describe, expect, it } from 'vitest';
import { modelledTypes } from '../../cloud';
import { drillKindSchema } from '../../contract';
import { inventory } from '../../engine';
import { play, testEngine, withFiles, workspace } from '../../engine/testing/workspaces';
import { parsePlan } from '../../plan';
import { allDrills, type Drill, drillFor } from './generate';
import { changeTo, isRefusal, plannedOutcome } from './outcome';
import { tryEdit } from './trial';

const drills = allDrills();

it('has at least 500 distinct drills', () => {
  const shown = new Set(drills.map(({ address, before, after }) => JSON.stringify([address, before, after])));
  expect(shown.size).toBe(drills.length);
  expect(shown.size).toBeGreaterThanOrEqual(500);
  expect(drills.filter(({ before, after }) => before === after)).toEqual([]);
});

it('covers 36 modelled types, and every kind of edit', () => {
  const drilled = new Set(drills.map(({ address }) => address.split('.')[0]));
  expect(modelledTypes.filter((type) => drilled.has(type)).length).toBeGreaterThanOrEqual(36);
  expect(new Set(drills.map(({ kind }) => kind))).toEqual(new Set(drillKindSchema.options));
});

it('gives the same drill for the same seed, and reaches over 500 from its seeds', () => {
  expect(drillFor({ seed: '7' })).toBe(drillFor({ seed: '7' }));
  expect(drillFor({ seed: '7', kind: 'moved' }).kind).toBe('moved');
  const reached = new Set(Array.from({ length: 1000 }, (_, seed) => drillFor({ seed: String(seed) })));
  expect(reached.size).toBeGreaterThan(500);
});

it('gives a relabelled parent a moved block where its child would hang on a race', () => {
  const edit = (address: string, parent: string) =>
    drills.find((drill) => drill.address === address && drill.after.includes(`${parent}_prod.`))!.after;
  expect(edit('azurerm_key_vault_secret.token', 'azurerm_key_vault.shop')).toContain('moved {');
  expect(edit('azurerm_subnet.app', 'azurerm_virtual_network.shop')).not.toContain('moved {');
  expect(edit('aws_subnet.app', 'aws_vpc.main')).not.toContain('moved {');
});

describe('on real Terraform', () => {
  /** Checks the key against an apply of its own, as a learner would run it in the playground. */
  async function provedTrial({ before, after, address }: Drill) {
    const engine = testEngine();
    const base = await play(engine, workspace(before), 'terraform apply -auto-approve');
    const edited = withFiles(base, { 'main.tf': after });
    const trial = await tryEdit(engine, edited, address);
    const applied = await engine.run(edited, 'terraform apply -auto-approve');
    const { uid } = inventory(base).find((object) => object.address === address)!;
    const survives = applied.snapshot.cloud.objects.some((object) => object.uid === uid);
    expect(survives, applied.output).toBe(!['replace', 'destroy'].includes(trial.outcome));
    if (trial.outcome !== 'destroy')
      expect(applied.exitCode !== 0, applied.output).toBe(trial.outcome === 'refuse');
    return trial;
  }

  function drillOn(address: string, pattern: RegExp) {
    return drills.find((drill) => drill.address === address && pattern.test(drill.after))!;
  }

  it.each(drillKindSchema.options)(
    'gives a seeded %s drill a key that is true of the apply',
    async (kind) => {
      await provedTrial(drillFor({ seed: 'sample', kind }));
    },
  );

  it('counts an object that goes with its parent as destroyed', async () => {
    expect(await provedTrial(drillFor({ seed: '101', kind: 'rename' }))).toMatchObject({
      outcome: 'destroy',
      surprise: expect.stringContaining('The plan does not show it'),
    });
  });

  it.each(['6', '7', '64', '104', '299'])(
    'counts the refused apply of rename %s as an error',
    async (seed) => {
      expect(await provedTrial(drillFor({ seed, kind: 'rename' }))).toMatchObject({
        outcome: 'refuse',
        failedApply: expect.stringContaining('ResourceGroupNotEmpty'),
      });
    },
  );

  it.each([
    ['refuse', 'aws_security_group.web', /Public web[^]*create_before_destroy/],
    ['destroy', 'aws_volume_attachment.data', /"data" {\n {2}availability_zone = "us-east-1b"/],
  ])('gives %s for a planned replacement of %s that fails', async (outcome, address, pattern) => {
    const trial = await provedTrial(drillOn(address, pattern));
    expect(trial).toMatchObject({
      outcome,
      output: expect.stringContaining('replaced'),
      surprise: expect.any(String),
    });
  });

  it('never marks a plan that failed for a reason of its own', async () => {
    const broken = workspace('resource "aws_vpc" "main" { size = 1 }');
    await expect(tryEdit(testEngine(), broken, 'aws_vpc.main')).rejects.toThrow(
      /nothing was counted[^]*Unsupported argument/,
    );
  });
});

// Each drill becomes a module with its own copy of the state, so they share a plan.
function everyDrill() {
  const provider = 'provider "azurerm" {\n  features {}\n}\n';
  const bases = [...new Map(drills.map(({ address, before }) => [address, before]))];

  it.each(bases)('on %s has a base that applies, and an edit that plans', async (address, before) => {
    const engine = testEngine();
    const base = await play(engine, workspace(before), 'terraform apply -auto-approve');
    const state = JSON.parse(String(base.files.get('terraform.tfstate')));

    async function planTogether(batch: Drill[]) {
      const resources = batch.flatMap(({ id }) =>
        state.resources.map((resource: { instances: object[] }) => ({
          ...resource,
          module: `module.d${id}`,
          instances: resource.instances.map((instance) => ({ ...instance, dependencies: [] })),
        })),
      );
      const files = withFiles(base, {
        'main.tf': provider + batch.map(({ id }) => `module "d${id}" { source = "./${id}" }\n`).join(''),
        'terraform.tfstate': JSON.stringify({ ...state, resources }),
        ...Object.fromEntries(batch.map(({ id, after }) => [`${id}/main.tf`, after.replace(provider, '')])),
      });
      return engine.run(await play(engine, files, 'terraform init'), ['plan']);
    }

    const own = drills.filter((drill) => drill.address === address);
    // A backwards move stops the whole plan, so it goes alone.
    const backwards = own.filter(({ after }) => after.includes(`to   = ${address}\n`));
    const untouched = { ...own[0]!, id: 'untouched', after: before };
    const batch = [untouched, ...own.filter((drill) => !backwards.includes(drill))];
    const result = await planTogether(batch);
    const errors = result.output.match(/Error: .*/g) ?? [];
    expect(
      errors.filter((error) => !error.includes('cannot be destroyed')),
      result.output,
    ).toEqual([]);
    const plan = parsePlan(JSON.parse(result.planJson!));
    const changes = batch.map(({ id }) => changeTo(plan, `module.d${id}.${address}`));
    expect(plannedOutcome(changes[0]!)).toBe('keep');
    expect(changes).not.toContain(undefined);
    for (const { after } of backwards)
      expect(isRefusal(await engine.run(withFiles(base, { 'main.tf': after }), ['plan']))).toBe(true);
  });
}

// For whoever changes a specimen. A skip would be reported as something that this machine cannot run.
if (process.env.PLANLAB_EVERY_DRILL) describe('every drill', everyDrill);
