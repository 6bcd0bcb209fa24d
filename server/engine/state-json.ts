import { z } from 'zod';

export function parseJson(content: Buffer | string | undefined): unknown {
  try {
    return content === undefined ? undefined : JSON.parse(content.toString());
  } catch {
    return undefined;
  }
}

const lowerCaseKeys = z.record(z.string().regex(/^[a-z\d_]+$/), z.unknown());

/**
 * An object in a file of Terraform's. Go matches keys in any letter case, so Terraform would read a
 * "Resources" that is passed over here. It never writes such a key.
 */
export function readByGo<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  return z
    .unknown()
    .refine((value) => lowerCaseKeys.safeParse(value).success)
    .pipe(z.object(shape));
}
