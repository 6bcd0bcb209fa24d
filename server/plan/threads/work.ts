import type { Json, PlanView } from '../../contract';
import { explainPlan, type ExplainOptions } from '../explain';
import { parsePlanJson } from '../read-plan';
import { parseSources } from './node-parser';
import { type Outline, outlineOfHcl, outlineOfJson } from '../source/outline';
import { type BlockUse, usesOf } from '../source/uses';

// The work that grows with a user's input. It takes and gives plain data, so that any thread can do it.

export type FileList = (readonly [path: string, content: Uint8Array])[];

export interface Explaining {
  planJson: string;
  files: FileList;
  options: ExplainOptions;
}

export async function explain({ planJson, files, options }: Explaining): Promise<PlanView> {
  return explainPlan(parsePlanJson(planJson), await parseSources(files, () => true), options);
}

function jsonIn(content: Uint8Array): Json {
  try {
    return JSON.parse(new TextDecoder().decode(content)) as Json;
  } catch {
    // Terraform will say what is wrong with it.
    return null;
  }
}

export async function outline(files: FileList): Promise<Outline[]> {
  const parsed = await parseSources(files, (path) => !path.endsWith('.json'));
  return files.map(([path, content]) => {
    const hcl = parsed.get(path);
    return hcl ? outlineOfHcl(hcl) : outlineOfJson(jsonIn(content));
  });
}

export async function uses({
  files,
  providers,
}: {
  files: FileList;
  providers: string[];
}): Promise<BlockUse[]> {
  return usesOf(await parseSources(files, () => true), providers);
}
