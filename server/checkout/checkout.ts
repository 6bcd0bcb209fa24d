import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { cloudSchema, UserError } from '../contract';
import { findTask, loadCourse, type Task } from '../course';
import { metadataFolder, recordSchema, writeFolder, type Snapshot } from '../engine';

const checkoutFileSchema = z.object({
  version: z.literal(1),
  lab: z.string(),
  task: z.string(),
  /** Folders of the user's own labs. */
  labs: z.string().optional(),
  /** Keys and ids differ from one build of a start to the next, so each checkout keeps its own. */
  start: z.object({ files: z.record(z.string(), z.base64()), cloud: cloudSchema, record: recordSchema }),
});

export interface Checkout {
  lab: string;
  task: string;
  labs?: string;
  start: Snapshot;
}

function checkoutPath(folder: string): string {
  return path.join(folder, metadataFolder, 'task.json');
}

export function requireEmptyFolder(folder: string): void {
  if (!existsSync(folder)) return;
  if (!statSync(folder).isDirectory())
    throw new UserError(`${folder} is a file. Name a new or empty folder.`);
  if (readdirSync(folder).length > 0)
    throw new UserError(`${folder} is not empty. Name a new or empty folder.`);
}

export function writeCheckout(folder: string, checkout: Checkout, current: Snapshot): void {
  const files = Object.fromEntries(
    [...checkout.start.files].map(([name, bytes]) => [name, bytes.toString('base64')]),
  );
  mkdirSync(path.dirname(checkoutPath(folder)), { recursive: true });
  writeFolder(folder, current);
  writeFileSync(
    checkoutPath(folder),
    JSON.stringify({ version: 1, ...checkout, start: { ...checkout.start, files } }),
  );
}

export function readCheckout(folder: string): Checkout {
  const file = checkoutPath(folder);
  if (!existsSync(file)) {
    throw new UserError(
      `${folder} holds no task. "planlab checkout <lab>/<task> <dir>" writes one.`,
      'not-found',
    );
  }
  try {
    const { start, ...rest } = checkoutFileSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
    const files = Object.entries(start.files).map(
      ([name, text]) => [name, Buffer.from(text, 'base64')] as const,
    );
    return { ...rest, start: { ...start, files: new Map(files) } };
  } catch {
    throw new UserError(`${file} is damaged. Check the task out again, and copy your files across.`);
  }
}

/** Writes what changed between two snapshots of a folder. */
export function updateFolder(folder: string, before: Snapshot, after: Snapshot): void {
  for (const name of before.files.keys()) {
    if (!after.files.has(name) && !name.endsWith('/')) rmSync(path.join(folder, name), { force: true });
  }
  const changed = [...after.files].filter(([name, bytes]) => !before.files.get(name)?.equals(bytes));
  writeFolder(folder, { ...after, files: new Map(changed) });
}

export function loadOneTask(folders: string[], lab: string, task: string): Task {
  return findTask(loadCourse(folders, lab), lab, task);
}
