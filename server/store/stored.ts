import { z } from 'zod';
import { DamagedDataError } from './faults';

/** What does not fit its schema is damage to the store, and never the fault of the request that reads it. */
export function parseStored<Value>(schema: z.ZodType<Value>, stored: unknown, what: string): Value {
  const parsed = schema.safeParse(stored);
  if (parsed.success) return parsed.data;
  throw new DamagedDataError(`${what} is not as Planlab writes it:\n${z.prettifyError(parsed.error)}`);
}

/** Text that holds JSON, such as a column's. */
export function storedJson<Value>(schema: z.ZodType<Value>): z.ZodType<Value> {
  return z
    .string()
    .transform((text, context): unknown => {
      try {
        return JSON.parse(text);
      } catch {
        context.addIssue('This is not JSON.');
        return z.NEVER;
      }
    })
    .pipe(schema);
}

/** SQLite keeps a boolean as 0 or 1. */
export const storedBoolean = z.literal([0, 1]).transform(Boolean);
