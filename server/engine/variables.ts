import path from 'node:path';
import { z } from 'zod';
import { parseSources } from '../plan/node';
import type { Files } from './snapshot';
import { parseJson } from './state';

type Mark = 'sensitive' | 'ephemeral';

const marksSchema = z.object({ sensitive: z.unknown().optional(), ephemeral: z.unknown().optional() });
const jsonModuleSchema = z.object({ variable: z.record(z.string(), marksSchema) });

/** The names of a root module's variables that are declared sensitive, or ephemeral. */
export async function variablesMarked(mark: Mark, files: Files, folder = ''): Promise<string[]> {
  const own = [...files].filter(([name]) => path.posix.dirname(name) === (folder || '.'));
  const inHcl = [...(await parseSources(own)).values()]
    .flatMap(({ blocks }) => blocks)
    .filter(({ type, body }) => {
      const value = body.fields.get(mark);
      return type === 'variable' && value?.kind === 'literal' && String(value.value) === 'true';
    })
    .flatMap(({ labels }) => labels);
  const inJson = own
    .filter(([name]) => /\.(tf|tofu)\.json$/.test(name))
    .flatMap(([, content]) =>
      Object.entries(jsonModuleSchema.safeParse(parseJson(content)).data?.variable ?? {}),
    )
    .filter(([, marks]) => String(marks[mark]) === 'true')
    .map(([name]) => name);
  return [...inHcl, ...inJson];
}
