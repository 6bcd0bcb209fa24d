import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import type { PlanView } from '../../contract';
import type { ExplainOptions } from '../explain';
import { isSourceFile } from '../source/file-names';
import type { Outline } from '../source/outline';
import type { BlockUse } from '../source/uses';
import { explain, type FileList, outline, uses } from './work';

// Up to these sizes the work takes a few milliseconds, which is less than starting a thread for it.
const mostSourceBytesHere = 16_000;
const longestPlanHere = 150_000;
const idleMilliseconds = 30_000;

let pool: Promise<Piscina> | undefined;

async function startPool(): Promise<Piscina> {
  const { Piscina } = await import('piscina');
  // The build writes plan-work.js beside the bundle.
  const file = import.meta.url.endsWith('.ts') ? './work-from-source.js' : './plan-work.js';
  return new Piscina({
    filename: new URL(file, import.meta.url).href,
    minThreads: 0,
    // At least two, so that one person's large plan does not hold up another's.
    maxThreads: Math.max(2, Math.floor(availableParallelism() / 2)),
    idleTimeout: idleMilliseconds,
  });
}

async function inThread<Output>(name: 'explain' | 'outline' | 'uses', input: unknown): Promise<Output> {
  return (await (pool ??= startPool())).run(input, { name }) as Promise<Output>;
}

function areSmall(files: FileList): boolean {
  return files.reduce((sum, [, content]) => sum + content.length, 0) <= mostSourceBytesHere;
}

/** Explains the JSON of a plan that Terraform has just made from these files, without holding up other requests. */
export function explainPlanJson(
  planJson: string,
  allFiles: Iterable<FileList[number]>,
  options: ExplainOptions = {},
  /** Those given to -var-file, in their order. Without this they are inferred. */
  variableFiles?: FileList,
): Promise<PlanView> {
  const files = [...allFiles].filter(([path]) => isSourceFile(path)).concat(variableFiles ?? []);
  const run = { varFiles: variableFiles?.map(([path]) => path) };
  const input = { planJson, files, options: { ...options, run } };
  return planJson.length <= longestPlanHere && areSmall(files) ? explain(input) : inThread('explain', input);
}

/** The outline of each configuration or lock file, in their order, without holding up other requests. */
export async function outlineFiles(files: FileList): Promise<Outline[]> {
  if (files.length === 0) return [];
  return areSmall(files) ? outline(files) : inThread('outline', files);
}

/** What configuration files show of the schemas of some providers, which are given by their local names. */
export function findUses(files: FileList, providers: string[]): Promise<BlockUse[]> {
  return areSmall(files) ? uses({ files, providers }) : inThread('uses', { files, providers });
}
