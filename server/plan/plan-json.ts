import { z } from 'zod';
import { isJsonObject, type Json, type JsonObject, type PlanCounts, UserError } from '../contract';
import { formatAddress } from './address';

// These come straight from JSON.parse, so walking them to prove that they are JSON would only cost time.
const value = z.custom<Json>().optional();
const object = z.custom<JsonObject>(isJsonObject, 'expected an object');
const step = z.union([z.string(), z.number()]);

/** Tools that rewrite a plan put null where Terraform leaves a field out. */
function optional<T extends z.ZodType>(schema: T): z.ZodOptional<z.ZodPreprocess<z.ZodOptional<T>>> {
  return z.preprocess((given): unknown => given ?? undefined, schema.optional()).optional();
}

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

const resourceChangeSchema = z
  .object({
    ...identity,
    address: optional(z.string()),
    index: step.nullish(),
    previous_address: optional(z.string()),
    module_address: optional(z.string()),
    provider_name: optional(z.string()),
    deposed: optional(z.string()),
    action_reason: optional(z.string()),
    change: changeSchema,
  })
  .transform((resource) => {
    const { module_address: module, mode, type, name, index } = resource;
    const block = [module, mode !== 'managed' && mode, type, name].filter(Boolean).join('.');
    return {
      ...resource,
      address: resource.address ?? formatAddress([{ name: block, key: index ?? undefined }]),
    };
  });
export type ResourceChange = z.infer<typeof resourceChangeSchema>;

const stateModuleSchema = z.object({
  address: optional(z.string()),
  resources: z
    .array(
      z.object({
        ...identity,
        index: step.nullish(),
        values: value,
        sensitive_values: value,
        depends_on: z.array(z.string()).nullish(),
        provider_name: optional(z.string()),
        schema_version: optional(z.number()),
        tainted: optional(z.boolean()),
        deposed_key: optional(z.string()),
      }),
    )
    .nullish(),
  get child_modules() {
    return z.array(stateModuleSchema).nullish();
  },
});
export type StateModule = z.infer<typeof stateModuleSchema>;

const repeatable = {
  expressions: object.optional(),
  count_expression: object.optional(),
  for_each_expression: object.optional(),
  depends_on: z.array(z.string()).optional(),
};

const configResourceSchema = z.object({
  ...identity,
  ...repeatable,
  provider_config_key: optional(z.string()),
});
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

const changesSchema = z
  .array(resourceChangeSchema)
  .nullish()
  .transform((changes) => changes ?? []);

const output = z.object({ value, type: value, sensitive: optional(z.boolean()) });

const providerConfigSchema = z.object({
  name: optional(z.string()),
  full_name: optional(z.string()),
  expressions: optional(object),
});

const planSchema = z.object({
  format_version: optional(z.string()),
  terraform_version: optional(z.string()),
  variables: optional(z.record(z.string(), z.object({ value }))),
  resource_changes: changesSchema,
  resource_drift: changesSchema,
  output_changes: z
    .record(z.string(), changeSchema)
    .nullish()
    .transform((changes) => changes ?? {}),
  prior_state: optional(
    z.object({
      values: optional(
        z.object({
          root_module: optional(stateModuleSchema),
          outputs: optional(z.record(z.string(), output)),
        }),
      ),
    }),
  ),
  configuration: optional(
    z.object({
      root_module: optional(configModuleSchema),
      provider_config: optional(z.record(z.string(), providerConfigSchema)),
    }),
  ),
  timestamp: optional(z.string()),
  complete: optional(z.boolean()),
  errored: optional(z.boolean()),
});

/** The numbers in Terraform's `Plan:` line. */
export type Totals = Pick<PlanCounts, 'add' | 'change' | 'destroy'>;

/** The parts of `terraform show -json <plan file>` that Planlab reads, or what a plan's text holds of them. */
export type Plan = z.infer<typeof planSchema> & {
  /** What a log calls it: a Terragrunt unit or an Atlantis project. */
  label?: string;
  /** Set if it was read from text. */
  text?: { stated?: Totals; cutShort: boolean; reads?: { address: string; id?: string }[] };
};

/** Validates plan JSON that has already been parsed. `readPlans` takes a file's bytes. */
export function parsePlan(json: unknown): Plan {
  const version = isJsonObject(json) ? (json.format_version ?? json.plan_format_version) : undefined;
  if (typeof version === 'string' && !/^[01]\.\d+$/.test(version)) {
    throw new UserError(`This plan has format_version ${version.slice(0, 20)}. Planlab reads 0.x and 1.x.`);
  }
  const result = planSchema.safeParse(json);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const where = issue?.path.length ? ` at ${z.core.toDotPath(issue.path)}` : '';
  throw new UserError(`This is not a valid plan${where}: ${issue?.message}.`);
}
