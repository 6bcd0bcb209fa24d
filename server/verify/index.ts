export type { ClaimResult } from '../course';
export { type Scope, verify } from './verify';
