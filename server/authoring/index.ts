export { checkLabId, labIdFor } from './lab-id';
export { type MadeLab, makeLab } from './make-lab';
