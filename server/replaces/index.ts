export { replaceableTypes, replacesTable } from './table';
export { tryChange } from './try-change';
