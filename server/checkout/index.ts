export { loadOneTask, readCheckout, requireEmptyFolder, updateFolder, writeCheckout } from './checkout';
export { describeTask, describeVerdict } from './describe';
