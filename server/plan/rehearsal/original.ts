import { z } from 'zod';
import { decodeText, isJsonObject, type Json, type JsonObject, UserError } from '../../contract';
import { formatAddress, type Key } from '../address';
import { parseExactJson, toExactJson } from '../numbers';
import { parsePlan, type Plan, type StateModule } from '../plan-json';
import { checkPlanSize, readPlans } from '../read-plan';
import { childOf } from '../values';

/** What is to be rehearsed. A state is held as a plan that has nothing but its `prior_state`. */
export interface Original {
  source: 'plan' | 'state';
  plan: Plan;
}

export type StateResource = NonNullable<StateModule['resources']>[number];

const json = z.custom<Json>();
const key = z.union([z.string(), z.number()]);
const stepSchema = z.object({ value: key.or(z.object({ value: key }).transform(({ value }) => value)) });

const stateFileSchema = z.object({
  terraform_version: z.string().optional(),
  outputs: json.optional(),
  resources: z
    .array(
      z.object({
        module: z.string().optional(),
        mode: z.enum(['managed', 'data']),
        type: z.string(),
        name: z.string(),
        provider: z.string(),
        instances: z.array(
          z.object({
            index_key: key.optional(),
            status: z.string().optional(),
            deposed: z.string().optional(),
            schema_version: z.number().optional(),
            attributes: z.custom<JsonObject>(isJsonObject, 'expected an object'),
            sensitive_attributes: z.array(z.array(stepSchema)).catch([]),
            dependencies: z.array(z.string()).optional(),
          }),
        ),
      }),
    )
    .default([]),
});

function marked(marks: Json | undefined, [step, ...rest]: Key[]): Json {
  if (step === undefined || marks === true) return true;
  const inner = marked(childOf(marks, step), rest);
  if (typeof step === 'string') return { ...(isJsonObject(marks) ? marks : {}), [step]: inner };
  const items = Array.isArray(marks) ? marks : [];
  return Array.from({ length: Math.max(items.length, step + 1) }, (_, i) =>
    i === step ? inner : (items[i] ?? false),
  );
}

/** A state file keeps a value of no fixed type beside its type. A plan's JSON has the value alone. */
function untyped(attributes: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(attributes).map(([name, value]) => {
      if (!isJsonObject(value) || Object.keys(value).sort().join() !== 'type,value') return [name, value];
      const isType =
        Array.isArray(value.type) || ['string', 'number', 'bool'].some((one) => one === value.type);
      return [name, isType ? (value.value ?? null) : value];
    }),
  );
}

function fromStateFile(document: JsonObject): Plan {
  if (document.version !== 4) {
    throw new UserError('This state is not in format 4, which Terraform has written since 0.12.');
  }
  const { data, error } = stateFileSchema.safeParse(document);
  if (!data) {
    const [issue] = error.issues;
    throw new UserError(
      `This is not a valid state at ${z.core.toDotPath(issue?.path ?? [])}: ${issue?.message}.`,
    );
  }
  const resources = data.resources.flatMap(({ module, mode, type, name, provider, instances }) =>
    instances.map((instance) => {
      const block = [module, mode === 'data' && mode, type, name].filter(Boolean).join('.');
      return {
        address: formatAddress([{ name: block, key: instance.index_key }]),
        mode,
        type,
        name,
        provider_name: /provider\["([^"]+)"\]/.exec(provider)?.[1],
        schema_version: instance.schema_version,
        values: untyped(instance.attributes),
        sensitive_values: instance.sensitive_attributes
          .map((steps) => steps.map(({ value }) => value))
          .reduce<Json>(marked, {}),
        depends_on: instance.dependencies,
        tainted: instance.status === 'tainted',
        deposed_key: instance.deposed,
      };
    }),
  );
  const values = { outputs: data.outputs, root_module: { resources } };
  return parsePlan({ terraform_version: data.terraform_version, prior_state: { values } });
}

function stateIn(bytes: Uint8Array): Plan | undefined {
  const { text } = decodeText(bytes);
  if (/"(planned_values|resource_changes)"\s*:/.test(text)) return undefined;
  let document: unknown;
  try {
    document = parseExactJson(text);
  } catch {
    // The reader of plans says what is wrong with it.
    return undefined;
  }
  if (!isJsonObject(document) || 'encrypted_data' in document) return undefined;
  if ('lineage' in document || 'serial' in document) return fromStateFile(document);
  if (!('format_version' in document && 'values' in document)) return undefined;
  return parsePlan({ terraform_version: document.terraform_version, prior_state: document });
}

/** Reads a plan's JSON, a state file, or what `terraform show -json` prints of a state. */
export function readOriginal(bytes: Uint8Array): Original {
  checkPlanSize(bytes.length);
  const state = stateIn(bytes);
  if (state) return { source: 'state', plan: state };
  const [plan, another] = readPlans(bytes);
  if (!plan || plan.text) {
    throw new UserError(
      "A plan's text does not hold the state that a rehearsal needs. Make its JSON with:\n" +
        '  terraform plan -out=tfplan\n  terraform show -json tfplan > plan.json',
    );
  }
  if (another) throw new UserError('This holds several plans. Rehearse them one at a time.');
  return { source: 'plan', plan };
}

/** What `readOriginal` reads back. It has only the parts that a rehearsal uses. */
export function writeOriginal({ source, plan }: Original): string {
  const { terraform_version: version, prior_state: state } = plan;
  const document =
    source === 'plan'
      ? plan
      : { format_version: '1.0', terraform_version: version, values: state?.values ?? {} };
  return toExactJson(document as Json);
}

export function stateResources({ prior_state: state }: Plan): StateResource[] {
  function within(module: StateModule | undefined): StateResource[] {
    // Before Terraform 0.13, an address here had neither its module nor its key.
    const own = (module?.resources ?? []).map((resource) => {
      const { address, index } = resource;
      const prefix = module?.address && !address.startsWith('module.') ? `${module.address}.` : '';
      const instanceKey = address.endsWith(']') ? undefined : (index ?? undefined);
      return { ...resource, address: formatAddress([{ name: prefix + address, key: instanceKey }]) };
    });
    return [...own, ...(module?.child_modules ?? []).flatMap(within)];
  }
  return within(state?.values?.root_module);
}
