export { migrations } from './migrations';
export type { Network } from './origin-check';
export { type RunningServer, startServer } from './server';
export { workshopMode, workshopsOf } from './workshop';
