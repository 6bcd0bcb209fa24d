import { z } from 'zod';
import { type Task, taskFileSchema } from '../course';
import { type Files, packedFilesSchema, packFiles, unpackFiles } from '../engine';

export const packedRubricSchema = taskFileSchema
  .pick({
    rules: true,
    may_replace: true,
    may_ignore: true,
    probes: true,
    apply: true,
    settled: true,
    events: true,
  })
  .extend({
    strict: z.boolean(),
    // A probe's steps may run a cell, or copy in a folder of the task's.
    cells: z.array(z.object({ kind: z.literal('run'), id: z.string(), command: z.string(), line: z.int() })),
    assets: packedFilesSchema,
  });
type PackedRubric = z.infer<typeof packedRubricSchema>;

/** The part of a task that the grader needs. */
export type Rubric = Omit<PackedRubric, 'assets'> & { assets: Files };

export function packRubric(task: Task): PackedRubric {
  const { rules, may_replace, may_ignore, probes, apply, settled, events, strict } = task;
  const cells = task.cells.filter((cell) => cell.kind === 'run');
  const assets = packFiles(task.assets);
  return { rules, may_replace, may_ignore, probes, apply, settled, events, strict, cells, assets };
}

export function unpackRubric(packed: PackedRubric): Rubric {
  return { ...packed, assets: unpackFiles(packed.assets) };
}
