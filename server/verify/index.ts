export type { ClaimResult } from '../course';
export { provenClaims } from './proven';
export { type Scope, verify } from './verify';
