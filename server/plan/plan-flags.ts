import { toHcl } from './address';
import { readConfiguration } from './configuration';
import type { Plan } from './plan-json';
import type { Sources } from './source/folders';

/** The flags that a plan was probably made with, as far as it shows them. */
export function likelyFlags(plan: Plan, sources: Sources): string[] {
  const { variables } = readConfiguration(plan, sources);
  const changes = plan.resource_changes.filter(({ mode }) => mode !== 'data');
  const outside = [...variables.settings.values()].flatMap(({ name, from }) => {
    const value = from === 'outside' ? plan.variables?.[name]?.value : undefined;
    return value === undefined ? [] : `-var=${name}=${typeof value === 'string' ? value : toHcl(value)}`;
  });
  const isDestroy = changes.every(
    ({ change, action_reason: reason }) => !reason && String(change.actions) === 'delete',
  );
  return [
    ...variables.named.map((file) => `-var-file=${file}`),
    ...outside,
    ...(isDestroy ? ['-destroy'] : []),
    ...changes.flatMap(({ address, action_reason: reason }) => [
      ...(reason === 'replace_by_request' ? [`-replace=${address}`] : []),
      ...(plan.complete === false && !plan.errored ? [`-target=${address}`] : []),
    ]),
  ];
}
