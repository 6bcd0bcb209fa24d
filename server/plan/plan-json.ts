import { z } from 'zod';
import { isJsonObject, type Json, type JsonObject, UserError } from '../contract';

// These come straight from JSON.parse, so walking them to prove that they are JSON would only cost time.
const value = z.custom<Json>().optional();
const object = z.custom<JsonObject>(isJsonObject, 'expected an object');
const step = z.union([z.string(), z.number()]);

const changeSchema = z.object({
  // An action or mode that is not known here might be a loss, so it is refused rather than skipped.
  actions: z.array(z.enum(['no-op', 'create', 'read', 'update', 'delete', 'forget', 'open'])).min(1),
  before: value,
  after: value,
  after_unknown: value,
  before_sensitive: value,
  after_sensitive: value,
  replace_paths: z.array(z.array(z.custom<Json>())).nullish(),
  importing: object.nullish(),
});
export type Change = z.infer<typeof changeSchema>;

const identity = {
  address: z.string(),
  mode: z.enum(['managed', 'data', 'ephemeral']),
  type: z.string(),
  name: z.string(),
};

const resourceChangeSchema = z.object({
  ...identity,
  index: step.nullish(),
  previous_address: z.string().optional(),
  module_address: z.string().optional(),
  provider_name: z.string().optional(),
  deposed: z.string().optional(),
  action_reason: z.string().optional(),
  change: changeSchema,
});
export type ResourceChange = z.infer<typeof resourceChangeSchema>;

const stateModuleSchema = z.object({
  address: z.string().optional(),
  resources: z
    .array(
      z.object({
        ...identity,
        index: step.nullish(),
        values: value,
        sensitive_values: value,
        depends_on: z.array(z.string()).optional(),
      }),
    )
    .optional(),
  get child_modules() {
    return z.array(stateModuleSchema).optional();
  },
});
export type StateModule = z.infer<typeof stateModuleSchema>;

const repeatable = {
  expressions: object.optional(),
  count_expression: object.optional(),
  for_each_expression: object.optional(),
  depends_on: z.array(z.string()).optional(),
};

const configResourceSchema = z.object({ ...identity, ...repeatable });
export type ConfigResource = z.infer<typeof configResourceSchema>;

const configModuleSchema = z.object({
  resources: z.array(configResourceSchema).optional(),
  variables: z.record(z.string(), z.object({ default: value, sensitive: z.boolean().optional() })).optional(),
  outputs: z.record(z.string(), z.object({ expression: object.optional() })).optional(),
  get module_calls() {
    const call = z.object({
      ...repeatable,
      source: z.string().optional(),
      module: configModuleSchema.optional(),
    });
    return z.record(z.string(), call).optional();
  },
});
export type ConfigModule = z.infer<typeof configModuleSchema>;

const planSchema = z.object({
  format_version: z.string(),
  terraform_version: z.string().optional(),
  variables: z.record(z.string(), z.object({ value })).optional(),
  resource_changes: z.array(resourceChangeSchema).default([]),
  resource_drift: z.array(resourceChangeSchema).default([]),
  output_changes: z.record(z.string(), changeSchema).default({}),
  prior_state: z
    .object({ values: z.object({ root_module: stateModuleSchema.optional() }).optional() })
    .optional(),
  configuration: z.object({ root_module: configModuleSchema.optional() }).optional(),
  timestamp: z.string().optional(),
  complete: z.boolean().optional(),
  errored: z.boolean().optional(),
});

/** The parts of `terraform show -json <plan file>` that Planlab reads. */
export type Plan = z.infer<typeof planSchema>;

/** Validates plan JSON that has already been parsed. `readPlan` takes a file's bytes. */
export function parsePlan(json: unknown): Plan {
  const version = isJsonObject(json) ? json.format_version : undefined;
  if (typeof version === 'string' && !/^[01]\.\d+$/.test(version)) {
    throw new UserError(`This plan has format_version ${version.slice(0, 20)}. Planlab reads 0.x and 1.x.`);
  }
  const result = planSchema.safeParse(json);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const where = issue?.path.length ? ` at ${z.core.toDotPath(issue.path)}` : '';
  throw new UserError(`This is not a valid plan${where}: ${issue?.message}.`);
}
