import type { Fix } from '../../contract';
import type { Context } from '../context';
import { adoptFix } from '../fixes/arguments';
import { editable, replaceSpan } from '../fixes/editing';
import type { PlanObject } from '../objects';
import { childOf, isEmpty, isSame, keysOf, type Difference } from '../values';
import { code } from '../words';
import { differsInCase } from './describe';
import { rootLink, type Link } from './link';

/** A certificate that is due for renewal, which some are from the moment that they are made. */
export function renewalLink(context: Context, object: PlanObject): Link {
  const [valid, early] = ['validity_period_hours', 'early_renewal_hours'].map((name) =>
    childOf(object.change.after, name),
  );
  if (typeof valid !== 'number' || valid > Number(early ?? 0)) {
    const title = `${code(object.block)} is due for renewal`;
    const cause = { kind: 'volatile_value' as const, title, location: context.locate(object), fixes: [] };
    return rootLink('is replaced because it is due for renewal', cause, 'ready_for_renewal');
  }
  const attribute = valid === 0 ? 'validity_period_hours' : 'early_renewal_hours';
  const reason =
    valid === 0
      ? `${code('validity_period_hours')} is 0`
      : `${code('early_renewal_hours')} (${Number(early)}) is not less than ${code('validity_period_hours')} (${valid})`;
  const written = context.blockOf(object)?.body.fields.get(attribute);
  const span = valid > 0 && written?.kind === 'literal' ? written.span : undefined;
  const fix = {
    edits: span && editable([replaceSpan(span, String(Math.floor(valid / 3)))]),
    id: `renewal:${object.block}`,
    title: valid === 0 ? `Raise ${code(attribute)}` : `Lower ${code(attribute)} to less than ${valid}`,
    cost:
      valid === 0
        ? 'One last replacement.'
        : 'It is renewed later, so plans have to run often enough to catch that.',
  };
  const title = `${code(object.block)} renews on every plan`;
  const location = context.locate(object, [attribute]);
  return rootLink(
    `is replaced because ${reason}: it is due as soon as it is made, and renews on every plan`,
    { kind: 'volatile_value', title, location, fixes: [fix] },
    attribute,
  );
}

/** A name that a cloud resolves to an image when it makes the object. */
function isPointer(value: string): boolean {
  return /^resolve:ssm:|(^|\/)family\//.test(value);
}

/** A cloud that keeps a value in another place or form makes a difference that no apply settles. */
export function recurrenceOf(
  context: Context,
  object: PlanObject,
  difference: Difference,
): { words: string; fix: Fix } | undefined {
  const { path, before, after } = difference;
  const name = String(path[0]);
  if (
    typeof before === 'string' &&
    typeof after === 'string' &&
    after.includes('alias/') &&
    before.includes(':key/')
  ) {
    return {
      words: `. The cloud keeps the key's ARN and not an alias, so this recurs on every apply`,
      fix: {
        id: `key-arn:${object.block}`,
        title: `Give ${code(name)} the ARN of the key that the alias points to`,
        cost: 'None, if it is the same key.',
      },
    };
  }
  if (typeof before === 'string' && typeof after === 'string' && isPointer(after) && !isPointer(before)) {
    return {
      words:
        '. The cloud probably keeps what that name points to and not the name, so this recurs on every apply',
      fix: {
        id: `look-up:${object.block}`,
        title: `Give ${code(name)} the result of a data source that looks the name up`,
        cost: 'The object is still replaced whenever the name points to something new.',
      },
    };
  }
  if (differsInCase(difference) && typeof before === 'string' && /^\/subscriptions\//i.test(before)) {
    const fix = {
      ...adoptFix(context, object, [difference]),
      title: `Spell ${code(name)} as the cloud does`,
      cost: 'None: it is the same id.',
    };
    return {
      words: '. The cloud probably keeps its own spelling of the id, so this recurs on every apply',
      fix,
    };
  }
  const state = object.change.before;
  const isNewList = path.length === 1 && Array.isArray(after) && after.length > 0 && isEmpty(before);
  const sorted = (value: unknown): string[] =>
    Array.isArray(value) ? value.map((item) => JSON.stringify(item)).sort() : [];
  const fields = context.blockOf(object)?.body.fields;
  const other = isNewList
    ? keysOf(state).find(
        (key) => !fields?.has(String(key)) && isSame(sorted(childOf(state, key)), sorted(after)),
      )
    : undefined;
  if (typeof other !== 'string') return undefined;
  const statement = fields?.get(name)?.statement;
  return {
    words: `. The object already has that value, but as ${code(other)}, so this probably recurs on every apply, with nothing edited`,
    fix: {
      id: `refile:${object.block}:${name}`,
      title: `Rename ${code(name)} to ${code(other)}`,
      cost: 'None: that is where the cloud keeps the value.',
      edits:
        statement &&
        editable([
          { file: statement.file, start: statement.start, end: statement.start + name.length, text: other },
        ]),
    },
  };
}
