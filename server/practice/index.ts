export { practiceMigrations } from './migrations';
export { Practice } from './practice';
export { questionWorkspace } from './question-workspace';
export type { Visitor } from './visitor';
