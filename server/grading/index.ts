export { checkJob, grade } from './check-job';
export { resolve } from './scene';
export { isMatcher } from './match';
