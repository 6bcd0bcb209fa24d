import { z } from 'zod';
import { jsonObjectSchema } from './json';

/** Room for the download of a full workspace, even if nothing in it compresses. */
const maxUploadMegabytes = 48;
export const maxUploadBytes = maxUploadMegabytes * 1024 * 1024;
export const uploadTooLarge = `An upload can be up to ${maxUploadMegabytes} MB. Leave out .terraform, .git and whatever the configuration does not use.`;

/** What tools and file managers leave among a configuration's files. An upload leaves it out. */
export function isLitter(path: string): boolean {
  return /(^|\/)(__MACOSX|\.git|\.terraform|node_modules|\.DS_Store|Thumbs\.db|desktop\.ini|\._[^/]*)(\/|$)/i.test(
    path,
  );
}

const titleSchema = z.string().trim().min(1, 'Give the playground a name.').max(80);

export const newPlaygroundRequestSchema = z.discriminatedUnion('from', [
  z.object({ from: z.literal('blank'), title: titleSchema.optional() }),
  /** `before/` is applied, and then the files become those of `after/`, ready to plan. */
  z.object({ from: z.literal('example'), title: titleSchema.optional(), example: z.string() }),
  /** Bytes as they are on disk. A zip of configuration is unpacked, unless it is in a folder. */
  z.object({
    from: z.literal('upload'),
    title: titleSchema.optional(),
    files: z.array(z.object({ path: z.string(), base64: z.base64() })).min(1, 'Choose at least one file.'),
  }),
]);
export type NewPlaygroundRequest = z.infer<typeof newPlaygroundRequestSchema>;

export const renamePlaygroundRequestSchema = z.object({ title: titleSchema });

export const makeLabRequestSchema = z.object({
  title: z.string().trim().min(1, 'Give the lab a title.').max(80),
});

export const cloudEditRequestSchema = z.discriminatedUnion('action', [
  /** Each attribute given is set to exactly that value. */
  z.object({ action: z.literal('update'), uid: z.string(), set: jsonObjectSchema }),
  z.object({ action: z.literal('delete'), uid: z.string() }),
  z.object({
    action: z.literal('fail-next-create'),
    type: z.string().optional(),
    partial: z.boolean().optional(),
  }),
]);
export type CloudEditRequest = z.infer<typeof cloudEditRequestSchema>;

export interface PlaygroundSummary {
  id: string;
  title: string;
  updatedAt: number;
}

export interface ExampleSummary {
  id: string;
  title: string;
  /** The first paragraph of its README, in Markdown. */
  summary: string;
}

export interface PlaygroundsView {
  playgrounds: PlaygroundSummary[];
  examples: ExampleSummary[];
}

/** What a lab that was made from an incident asks of a learner. */
export interface MadeLabSummary {
  id: string;
  /** Addresses that have to survive. */
  saves: string[];
  /** Addresses that its solution still loses. */
  mayLose: string[];
  /** The fixes that its solution is made of. With none, it is the workspace's own latest code. */
  solution: string[];
  lazyAnswerPasses: boolean;
}

export function describeMadeLab({ saves, mayLose, solution, lazyAnswerPasses }: MadeLabSummary): string[] {
  const count = (addresses: string[]): string =>
    addresses.length === 1 ? `\`${addresses[0]}\`` : `${addresses.length} objects`;
  return [
    `A learner has to save ${count(saves)}${mayLose.length > 0 ? `, and may lose ${count(mayLose)}` : ''}.`,
    solution.length > 0 ? `Its solution: ${solution.join('. ')}.` : 'Its solution is your latest code.',
    'Any answer that avoids the loss passes, even taking the change back. To ask for more, add a rule to `task.yaml`.',
    ...(lazyAnswerPasses ? ['A lazy answer passes too. `planlab verify` names it.'] : []),
    'The lab holds your state and variable values as they are, secrets included. Read it before you share it.',
  ];
}

export interface MadeLabView extends MadeLabSummary {
  zipBase64: string;
}
