import { z } from 'zod';

/** A row, as it stood when it was read. `lab` and `task` are null in a playground. */
export const workspaceRow = z.object({
  id: z.string(),
  learner: z.string(),
  lab: z.string().nullable(),
  task: z.string().nullable(),
  title: z.string(),
  /** The id of its current snapshot. */
  head: z.string(),
  revision: z.number(),
  updatedAt: z.number(),
});
export type Workspace = z.infer<typeof workspaceRow>;
