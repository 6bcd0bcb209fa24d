export { grade } from './grade';
export { resolve } from './scene';
export { isMatcher } from './match';
