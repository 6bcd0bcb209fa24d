import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { modelledTypes } from '../cloud';
import { jsonObjectSchema, jsonSchema } from '../contract';
import { packageRoot } from '../paths';

export const conformanceFolder: string = path.join(packageRoot, 'server', 'conformance');

/** One argument's changes, each from a value to a value, and what the real provider said of each. */
export const measurementSchema = z.strictObject({
  argument: z.string(),
  given: jsonObjectSchema.optional(),
  answers: z.array(z.tuple([jsonSchema, jsonSchema, z.string()])),
});
export type Measurement = z.infer<typeof measurementSchema>;

/** The types whose every argument has been put to the real provider, and recorded. */
export function surveyedTypes(): string[] {
  return modelledTypes.filter((type) => existsSync(recordingFile(type)));
}

export function recordingFile(name: string): string {
  return path.join(conformanceFolder, 'recorded', `${name}.jsonl`);
}

export function readRecording<Line>(name: string, schema: z.ZodType<Line>): Line[] {
  if (!existsSync(recordingFile(name))) return [];
  const lines = readFileSync(recordingFile(name), 'utf8').trim().split('\n');
  return lines.map((line) => schema.parse(JSON.parse(line)));
}

export function writeRecording(name: string, lines: object[]): void {
  writeFileSync(recordingFile(name), lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
}
