import { parseAddress } from '../address';
import type { Context } from '../context';
import { ignoreFixes, revertFix } from '../fixes/arguments';
import { PlanObject } from '../objects';
import type { Hop } from '../trace';
import { textsOf, valueAt, type Difference } from '../values';
import { code } from '../words';
import { likelyEdit } from './likely-edit';
import type { Link } from './link';
import type { Clue } from './own-change';

interface Lookup {
  source: PlanObject;
  via?: Hop;
  isGuess: boolean;
}

/** Only so many of the lookups that a text names are compared with each value. */
const MOST_READS = 200;

function isNewAnswer(answers: string[], { before, after }: Difference): boolean {
  const [old, now] = [textsOf(before).join('\n'), textsOf(after).join('\n')];
  return answers.some((text) => now.includes(text) && !old.includes(text));
}

/** The references lead to a data source, and its answer is in the new value but not the old. */
function referenced(context: Context, { origins, difference }: Clue): Lookup | undefined {
  for (const origin of origins) {
    const [source] = origin.kind === 'object' ? context.instancesOf(origin) : [];
    if (origin.kind !== 'object' || !source?.isData || source.isPending) continue;
    const end = origin.path.indexOf(null);
    const path = origin.path.slice(0, end < 0 ? undefined : end).filter((step) => step !== null);
    const isArgument = context.blockOf(source)?.body.fields.has(String(path[0]));
    if (!isArgument && isNewAnswer(textsOf(valueAt(source.change.after, path)), difference))
      return { source, via: origin.via, isGuess: false };
  }
  return undefined;
}

/** The references stop at a local, but state records a data source whose answer holds the whole new value. */
function recorded(context: Context, object: PlanObject, { origins, difference }: Clue): Lookup | undefined {
  const { after } = difference;
  if (typeof after !== 'string' || !origins.some(({ kind }) => kind === 'hidden')) return undefined;
  const source = object.recordedDependencies
    .flatMap((block) => context.objects.ofBlock(block)[0] ?? [])
    .find((each) => each.isData && !each.isPending && textsOf(each.change.after).includes(after));
  return source && { source, isGuess: true };
}

/** Text lists no data source that was read while planning, so one is made for the chain to end at. */
function unlisted(address: string): PlanObject {
  const [, type = '', name = ''] = parseAddress(address).at(-1)?.name.split('.') ?? [];
  const change = { actions: ['no-op' as const], before: null, after: null };
  return new PlanObject({ address, mode: 'data', type, name, change });
}

/** Text shows no answers. It may show a lookup's id, and a type is usually named for what it finds. */
function printed(context: Context, object: PlanObject, { origins, difference }: Clue): Lookup | undefined {
  if (context.blockOf(object)) {
    if (likelyEdit(origins, difference).literal) return undefined;
    for (const origin of origins) {
      const block = origin.kind === 'object' && context.configuration.blocks.get(origin.pattern.block);
      const isRead =
        block && /(^|\.)data\./.test(block.address) && context.objects.ofBlock(block.address).length === 0;
      if (isRead && !block.body.fields.has(String(origin.path[0])))
        return { source: unlisted(block.address), via: origin.via, isGuess: true };
    }
    return undefined;
  }
  const reads = context.plan.text?.reads?.slice(0, MOST_READS) ?? [];
  const subject = String(difference.path.findLast((step) => typeof step === 'string')).replace(/_ids?$/, '');
  const read =
    reads.find(({ id }) => id === difference.after) ??
    reads.find(({ address }) => address.includes(`_${subject}s.`));
  return read && { source: unlisted(read.address), isGuess: true };
}

/** A value that changes because a data source, read while planning, now gives another answer. */
export function lookupLink(context: Context, object: PlanObject, clue: Clue): Link | undefined {
  const found = context.plan.text
    ? printed(context, object, clue)
    : (referenced(context, clue) ?? recorded(context, object, clue));
  if (!found) return undefined;
  const { source, via, isGuess } = found;
  const { predicate, attribute, difference } = clue;
  const probably = isGuess ? 'probably ' : '';
  const location = context.locate(object, difference.path);
  const fixes = [...ignoreFixes(context, object, [difference]), revertFix(context, object, difference)];
  const title = `${code(source.block)} ${probably}now finds something else`;
  return {
    predicate,
    attribute,
    location,
    via,
    next: { object: source, lead: `That value ${probably}comes from` },
    cause: { kind: 'volatile_value', title, location, fixes },
  };
}
