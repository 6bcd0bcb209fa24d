import { z } from 'zod';

/** POST /api/progress/import, with the zip that GET /api/progress/export gave: as `application/zip`, or as this. */
export const importRequestSchema = z.object({ base64: z.base64() });

export interface Imported {
  tasks: number;
  passed: number;
  playgrounds: number;
}
