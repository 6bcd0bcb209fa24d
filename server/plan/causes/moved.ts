import { blockAddress } from '../address';
import type { PlanObject } from '../objects';
import { locationOf } from '../source/expression';
import { code, listOf } from '../words';
import type { Investigation } from './investigation';
import { rootLink, type Link } from './link';
import type { Rename } from './renames';
import type { Shift } from './shifts';

export function renameLink({ context, moves }: Investigation, rename: Rename): Link {
  const { to, differing } = rename;
  const { from: oldName, to: newName, call } = moves.summaryOf(rename);
  const also = differing.length > 0 ? ` The new one also differs in ${listOf(differing)}` : '';
  const predicate =
    `is destroyed because its address probably changed: ${code(to.address)} is created in its place, ` +
    `and nothing tells Terraform that the two are the same object${also && '.'}${also}`;
  return rootLink(predicate, {
    kind: 'address_changed',
    title:
      oldName === newName
        ? `The instance keys of ${code(oldName)} changed`
        : `${code(oldName)} probably became ${code(newName)}`,
    location: locationOf(call?.body) ?? context.locate(to),
    fixes: moves.forRename(rename),
  });
}

export function shiftLink(
  { context, moves }: Investigation,
  object: PlanObject,
  shift: Shift,
  opening: string,
  attribute?: string,
): Link {
  const counted = blockAddress(object.segments.slice(0, shift.level + 1));
  const isCount = typeof object.keys[shift.level] === 'number';
  const location = locationOf(
    context.configuration.blocks.get(counted)?.body.fields.get(isCount ? 'count' : 'for_each'),
  );
  const heir = shift.heirs.get(object);
  const fate = heir
    ? `its old values now belong to ${code(heir.address)}`
    : 'it gets the values of a later item';
  if (object !== shift.first) {
    const predicate = heir || object.action !== 'delete' ? `${opening}: ${fate}` : opening;
    return { predicate, attribute, location, next: { object: shift.first, lead: 'The shift starts at' } };
  }
  const predicate = `${opening}: ${fate}. ${isCount ? code('count') : `A ${code('for_each')} with indexes for keys`} knows objects only by position, so adding or removing an item renumbers all those after it`;
  const title = `The items behind ${code(counted)} changed position`;
  return rootLink(
    predicate,
    { kind: 'index_shift', title, location, fixes: moves.forShift(shift) },
    attribute,
  );
}
