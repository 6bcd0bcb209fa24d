import { readFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { type JsonObject, jsonObjectSchema, jsonSchema } from '../../contract';
import { conformanceFolder } from '../files';

const caseSchema = z.strictObject({
  values: z.array(jsonSchema).min(2).optional(),
  given: jsonObjectSchema.optional(),
});
type Case = z.infer<typeof caseSchema>;

const fileSchema = z.record(
  z.string(),
  z.strictObject({
    base: jsonObjectSchema.default({}),
    arguments: z.record(z.string(), z.union([caseSchema, z.array(caseSchema)])).default({}),
  }),
);

export interface Samples {
  /** What every configuration of the type starts from. */
  base: JsonObject;
  /** The settings under which an argument is asked about. An empty one stands for made-up values. */
  cases(argument: string): Case[];
}

const files = new Map<string, z.infer<typeof fileSchema>>();

export function samplesFor(type: string): Samples {
  const file = path.join(conformanceFolder, 'samples', `${type.split('_')[0]}.yaml`);
  if (!files.has(file)) files.set(file, fileSchema.parse(parse(readFileSync(file, 'utf8'))));
  const samples = files.get(file)?.[type];
  return { base: samples?.base ?? {}, cases: (argument) => [samples?.arguments[argument] ?? {}].flat() };
}
