// A thread does not inherit the loader that lets tests and `npm run dev` import TypeScript.
import { tsImport } from 'tsx/esm/api';

export const { explain, outline, uses } = await tsImport('./work.ts', import.meta.url);
