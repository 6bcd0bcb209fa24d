export { type Body, renderBlock, renderResource } from './drills/hcl';
export { ancestorsOf, specimens } from './drills/specimens';
export { practiceMigrations } from './migrations';
export { Practice } from './practice';
export { questionWorkspace } from './question-workspace';
export type { Visitor } from './visitor';
