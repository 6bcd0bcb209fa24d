import path from 'node:path';
import { z } from 'zod';
import type { Marker } from '../contract';
import { parseJson } from '../engine';

const position = z.object({ line: z.int(), column: z.int() });
const diagnosticSchema = z.object({
  severity: z.enum(['error', 'warning']),
  summary: z.string(),
  detail: z.string().default(''),
  range: z.object({ filename: z.string(), start: position, end: position }).nullish(),
});
const reportSchema = z.object({ diagnostics: z.array(diagnosticSchema) });
const eventSchema = z.object({ diagnostic: diagnosticSchema });

function markerOf({ range, ...text }: z.infer<typeof diagnosticSchema>, root: string): Marker {
  if (!range) return { ...text, range: null };
  const { filename, start, end } = range;
  return {
    ...text,
    range: {
      path: path.posix.join(root, filename.replaceAll('\\', '/')),
      startLine: start.line,
      startColumn: start.column,
      endLine: end.line,
      endColumn: end.column,
    },
  };
}

/** From the one report of `validate -json`, or the stream of events of `plan -json`, run in `root`. */
export function readMarkers(stdout: string, root: string): Marker[] {
  const diagnostics =
    reportSchema.safeParse(parseJson(stdout)).data?.diagnostics ??
    stdout.split('\n').flatMap((line) => eventSchema.safeParse(parseJson(line)).data?.diagnostic ?? []);
  return diagnostics.map((diagnostic) => markerOf(diagnostic, root));
}
