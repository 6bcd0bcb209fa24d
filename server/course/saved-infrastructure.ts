import { z } from 'zod';
import { cloudSchema, decodeText, UserError } from '../contract';
import {
  checkWorkspacePath,
  contextOf,
  parseJson,
  recordSchema,
  type Snapshot,
  vouchForStates,
  withContext,
} from '../engine';

/** One file of its own, since most repositories ignore `*.tfstate` and `.terraform`. */
const savedSchema = z.object({
  files: z.record(z.string(), z.string()),
  cloud: cloudSchema,
  record: recordSchema.pick({ objects: true, addresses: true }),
});

/** What a `restore` step reads. `files` are the states, and whatever else `start/` cannot hold. */
export function saveInfrastructure({ files, cloud, record }: Snapshot): string {
  const saved: z.infer<typeof savedSchema> = {
    files: Object.fromEntries([...files].map(([name, bytes]) => [name, bytes.toString()])),
    cloud: { ...cloud, destroyed: [] },
    record: { objects: record.objects, addresses: record.addresses },
  };
  return `${JSON.stringify(saved, null, 2)}\n`;
}

export function restoreInfrastructure(snapshot: Snapshot, name: string, content?: Buffer): Snapshot {
  const saved = savedSchema.safeParse(content && parseJson(decodeText(content).text)).data;
  if (!saved) throw new UserError(`\`${name}\` does not hold infrastructure that Planlab saved.`);
  const files = new Map(snapshot.files);
  for (const [path, text] of Object.entries(saved.files))
    files.set(checkWorkspacePath(path), Buffer.from(text));
  const restored = { files, cloud: saved.cloud, record: { ...snapshot.record, ...saved.record } };
  // The author chose these states, so they count as Terraform's own.
  return vouchForStates(withContext(restored, contextOf(snapshot)));
}
