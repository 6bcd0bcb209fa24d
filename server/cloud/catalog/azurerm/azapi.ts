// azapi has no pack, but its ids are Azure's own, and modules check and split them.
import type { ProviderDefinition } from '../../definition';
import type { Subject } from '../../generic/naming';
import { isValues, text } from '../../values';
import { subscriptionOf } from './account';
import { accountShapes } from './naming';

function idOf({ values, name, context }: Subject): string {
  // A schema that is guessed from the code leaves the arguments' types open.
  const [whole, parent, type = ''] = [values.resource_id, values.parent_id, values.type].map((value) =>
    text(isValues(value) ? value.value : value),
  );
  if (whole) return whole;
  const [service, ...kinds] = type.replace(/@.*/, '').split('/');
  const scope = (parent || `/subscriptions/${subscriptionOf({})}`).replace(/\/$/, '');
  if (kinds.length === 0) return context.dice.uuid('id');
  const isChild = kinds.length > 1 || /^resourceGroups$/i.test(kinds.join());
  return `${scope}/${isChild ? '' : `providers/${service}/`}${kinds.at(-1)}/${name}`;
}

export const azapi: ProviderDefinition = {
  naming: {
    id: idOf,
    shapes: [[/^subscription_resource_id$/, () => `/subscriptions/${subscriptionOf({})}`], ...accountShapes],
  },
};
