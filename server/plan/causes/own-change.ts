import type { Fix } from '../../contract';
import { overlaps } from '../address';
import type { Context } from '../context';
import { adoptFix, ignoreFixes, revertFix } from '../fixes/arguments';
import { textAt } from '../fixes/editing';
import { keepDataFixes } from '../fixes/keep-data';
import { isFileRead } from '../fixes/old-value';
import type { PlanObject } from '../objects';
import { childrenOf, locationOf } from '../source/expression';
import type { Origin } from '../trace';
import { isEmpty, isSame, type Difference } from '../values';
import { code } from '../words';
import type { Investigation } from './investigation';
import { likelyEdit } from './likely-edit';
import { rootLink, type Link } from './link';
import { recurrenceOf } from './recurring';

/** One changed value, where it comes from, and the opening of a sentence about it. */
export interface Clue {
  difference: Difference;
  attribute: string;
  origins: Origin[];
  predicate: string;
}

export function driftOf(object: PlanObject, { path }: Difference): Difference | undefined {
  // A refresh often turns an absent value into an empty one, which nobody did.
  return object.drift?.differences.find(
    (drift) => overlaps(drift.path, path) && Boolean(drift.before ?? drift.after),
  );
}

export function differsInLineEndings({ before, after }: Difference): boolean {
  return (
    typeof before === 'string' &&
    typeof after === 'string' &&
    before.replaceAll('\r', '') === after.replaceAll('\r', '')
  );
}

/** The fix for a value that is read from a file, which is mended in that file. */
function fileFix({ sources }: Context, { origins, difference }: Clue): Fix | undefined {
  const read = origins.find(isFileRead);
  if (!read) return undefined;
  const written = textAt(sources, childrenOf(read.expression)[0]?.span);
  const file = code(written.replace(/^"(\$\{path\.\w+\}\/)?|"$/g, ''));
  return differsInLineEndings(difference)
    ? {
        id: `line-endings:${written}`,
        title: `Restore the line endings of ${file}`,
        cost: `None. A rule in ${code('.gitattributes')} keeps Git from changing them again.`,
      }
    : {
        id: `restore-file:${written}`,
        title: `Take back the change to ${file}, or to the values that go into it`,
        cost: 'You go without the change.',
      };
}

function driftLink(
  context: Context,
  object: PlanObject,
  differences: Difference[],
  { attribute, predicate, difference }: Clue,
): Link {
  const title = `${code(attribute)} of ${code(object.block)} was changed outside Terraform`;
  const ignore = ignoreFixes(context, object, differences);
  const isStopped = object.drift?.differences.some(
    ({ path, after }) =>
      /(state|status)$/.test(String(path[0])) &&
      typeof after === 'string' &&
      /stop|terminated|dealloc|suspend/i.test(after),
  );
  // Adopting what a stopped machine reports would plan a replacement once it runs again.
  const fixes = isStopped
    ? [
        ...ignore,
        {
          id: `start:${object.address}`,
          title: 'Start it, and plan again',
          cost: 'It costs money while it runs.',
        },
      ]
    : [adoptFix(context, object, differences), ...ignore];
  const reason = `${predicate}: it was changed outside Terraform${isStopped ? ', probably by stopping the object' : ''}, and the plan puts it back`;
  return rootLink(
    reason,
    { kind: 'drift', title, location: context.locate(object, difference.path), fixes },
    attribute,
  );
}

/** A known value that no other object accounts for. `clue` is the first of `clues`. */
export function ownChange(
  { context, inputs }: Investigation,
  object: PlanObject,
  clues: Clue[],
  clue: Clue,
): Link {
  const { difference, attribute, predicate } = clue;
  const location = context.locate(object, difference.path);
  const differences = clues.map((each) => each.difference);
  const ignore = ignoreFixes(context, object, differences);
  if (object.change.importing) {
    const title = `The configuration of ${code(object.block)} differs from the imported object`;
    const fixes = [adoptFix(context, object, differences), ...ignore];
    const reason = `${predicate}: the object being imported does not match the configuration`;
    return rootLink(reason, { kind: 'import_mismatch', title, location, fixes }, attribute);
  }
  const drift = driftOf(object, difference);
  const isUndone =
    drift &&
    (isEmpty(drift.before) ||
      !isSame([...drift.path], [...difference.path]) ||
      isSame(drift.before, difference.after));
  const recurrence = recurrenceOf(context, object, difference);
  if (isUndone && !recurrence) return driftLink(context, object, differences, clue);

  const { literal, via, expression } = likelyEdit(clue.origins, difference);
  const { words, fixes: commands, isWrongRun } = inputs.about(clue.origins);
  const setting = context.providerSetting(object, difference.path);
  const inherited = setting
    ? `. The block does not set it, so it comes from the ${code('provider')} block`
    : '';
  const inFile = literal ? undefined : fileFix(context, clue);
  const ways = [
    ...commands,
    inFile ?? revertFix(context, object, difference),
    ...keepDataFixes(object, difference),
    ...ignore,
  ];
  const link = rootLink(
    predicate + inherited + (recurrence?.words ?? words),
    {
      kind: 'argument_changed',
      title: `${code(attribute)} ${recurrence ? 'never settles' : 'changed'} on ${code(object.block)}`,
      location: locationOf(expression ?? setting) ?? location,
      fixes: recurrence ? [recurrence.fix, ...ignore] : isWrongRun ? commands : ways,
    },
    attribute,
  );
  return { ...link, location, via };
}
