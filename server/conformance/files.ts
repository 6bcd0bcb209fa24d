import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { jsonObjectSchema, jsonSchema } from '../contract';
import { packageRoot } from '../paths';

export const conformanceFolder: string = path.join(packageRoot, 'server', 'conformance');
const factsFolder = path.join(packageRoot, 'server', 'cloud', 'facts');

/** One argument's changes, each from a value to a value, and what the real provider said of each. */
export const measurementSchema = z.strictObject({
  argument: z.string(),
  given: jsonObjectSchema.optional(),
  answers: z.array(z.tuple([jsonSchema, jsonSchema, z.string()])),
});
export type Measurement = z.infer<typeof measurementSchema>;

/** The catalogue, by the names of its facts: `aws_vpc`, `data.aws_vpc`, `provider.aws`. */
export function entryNames(): string[] {
  return readdirSync(factsFolder).map((file) => path.basename(file, '.json'));
}

export function factsFile(entry: string): string {
  return path.join(factsFolder, `${entry}.json`);
}

function recordingFile(name: string): string {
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
