import { readFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { packageRoot } from '../paths';
import { explainPlans, parsePlanJson, readPlans } from '../plan';
import { median, repeat, timed } from './statistics';

export interface LargePlans {
  resources: number;
  largeMs: number;
  tenSmallMs: number;
}

const samples = 5;
const smallResources = 500;
const addressKeys = ['address', 'module_address', 'resource'];

const moduleSchema = z.looseObject({});
const changesSchema = z.array(z.looseObject({}));
const exampleSchema = z.looseObject({
  resource_changes: changesSchema,
  resource_drift: changesSchema,
  relevant_attributes: changesSchema,
  prior_state: z.object({ values: z.object({ root_module: moduleSchema }) }),
  configuration: z.looseObject({ root_module: moduleSchema }),
});
type Example = z.infer<typeof exampleSchema>;

function inModule(text: string, module: string): Example {
  const inside = (address: unknown): string => `${module}.${String(address)}`;
  return exampleSchema.parse(
    JSON.parse(text, (key, value: unknown) => {
      if (key === 'depends_on' && Array.isArray(value)) return value.map(inside);
      return addressKeys.includes(key) && typeof value === 'string' ? inside(value) : value;
    }),
  );
}

/** A real plan, repeated as so many modules of one larger plan. */
function repeated(text: string, count: number): Buffer {
  const example = exampleSchema.parse(JSON.parse(text));
  const names = Array.from({ length: count }, (_, index) => `copy${index}`);
  const copies = names.map((name) => ({ address: `module.${name}`, plan: inModule(text, `module.${name}`) }));
  const changes = (key: 'resource_changes' | 'resource_drift'): object[] =>
    copies.flatMap(({ address, plan }) =>
      plan[key].map((change) => ({ module_address: address, ...change })),
    );
  const states = copies.map(({ address, plan }) => ({ address, ...plan.prior_state.values.root_module }));
  const calls = names.map(
    (name) => [name, { source: './copy', module: example.configuration.root_module }] as const,
  );
  return Buffer.from(
    JSON.stringify({
      ...example,
      resource_changes: changes('resource_changes'),
      resource_drift: changes('resource_drift'),
      relevant_attributes: copies.flatMap(({ plan }) => plan.relevant_attributes),
      prior_state: { values: { root_module: { child_modules: states } } },
      configuration: { ...example.configuration, root_module: { module_calls: Object.fromEntries(calls) } },
    }),
  );
}

export async function measureLargePlans(): Promise<LargePlans> {
  const bytes = readFileSync(path.join(packageRoot, 'web', 'explain', 'example-plan.json'));
  const example = parsePlanJson(bytes.toString());
  const kinds = explainPlans([example]).losses.map(({ root }) => root.kind);
  const copies = Math.ceil(smallResources / example.resource_changes.length);
  const [small, large] = [repeated(bytes.toString(), copies), repeated(bytes.toString(), copies * 10)];

  function time(plans: Buffer[]): Promise<number> {
    return timed(() => {
      const losses = plans.flatMap((plan) => explainPlans(readPlans(plan)).losses);
      if (losses.filter(({ root }) => kinds.includes(root.kind)).length !== kinds.length * copies * 10)
        throw new Error('The copies were not explained as the original is.');
      return Promise.resolve();
    });
  }
  const pairs = await repeat(samples, async () => ({
    largeMs: await time([large]),
    tenSmallMs: await time(Array<Buffer>(10).fill(small)),
  }));
  return {
    resources: copies * 10 * example.resource_changes.length,
    largeMs: median(pairs.map(({ largeMs }) => largeMs)),
    tenSmallMs: median(pairs.map(({ tenSmallMs }) => tenSmallMs)),
  };
}
