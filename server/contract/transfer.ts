import { z } from 'zod';

/** An export can be sent as `application/zip`, or as this. */
export const importRequestSchema = z.object({ base64: z.base64() });

export interface Imported {
  tasks: number;
  passed: number;
  playgrounds: number;
}
