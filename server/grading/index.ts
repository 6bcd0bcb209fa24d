export { grade } from './grade';
export { resolve } from './scene';
