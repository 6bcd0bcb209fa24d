import { defaultWorkspace, type StateRef } from '../../../server/contract';
export function nameOfRoot(root: string): string {
  return root || 'Top folder';
}

/** Such as `envs/prod`, or `envs/prod (blue)` in another Terraform workspace than the default one. */
export function nameOfState({ root, workspace }: StateRef): string {
  return workspace === defaultWorkspace ? nameOfRoot(root) : `${nameOfRoot(root)} (${workspace})`;
}
