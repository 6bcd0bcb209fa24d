import { z } from 'zod';

export const invocationSchema = z.object({
  /** The folder given to -chdir, relative to the workspace. */
  chdir: z.string().optional(),
  env: z.record(z.string(), z.string()),
  args: z.array(z.string()),
});
export type Invocation = z.infer<typeof invocationSchema>;
