import { overlaps } from '../address';
import type { Context } from '../context';
import { adoptFix, ignoreFixes, revertFix } from '../fixes/arguments';
import { fileFixes } from '../fixes/file-values';
import { formerValue } from '../fixes/former-value';
import { argumentAt, usesWorkspace } from '../fixes/old-value';
import { throughFixes } from '../fixes/way-through';
import type { PlanObject } from '../objects';
import { locationOf } from '../source/expression';
import type { Origin } from '../trace';
import { isEmpty, isSame, type Difference } from '../values';
import { code } from '../words';
import { differsInLineEndings } from './describe';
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

function isStopped({ path, before, after }: Difference, side: 'before' | 'after'): boolean {
  const value = { before, after }[side];
  return (
    /(state|status)$/.test(String(path[0])) &&
    typeof value === 'string' &&
    /stop|terminated|dealloc|suspend/i.test(value)
  );
}

/** A machine gives up its public address while it is stopped. Text, and state that was saved since, show no drift. */
function followsFromStop(object: PlanObject, { path, before, after }: Difference): boolean {
  const lostAddress = String(path[0]).includes('public_ip') && !before && Boolean(after);
  return lostAddress && object.differences.some((each) => isStopped(each, 'before'));
}

function driftLink(
  context: Context,
  object: PlanObject,
  differences: Difference[],
  { attribute, predicate, difference }: Clue,
): Link {
  const probably = driftOf(object, difference) ? '' : 'probably ';
  const title = `${code(attribute)} of ${code(object.block)} was ${probably}changed outside Terraform`;
  const ignore = ignoreFixes(context, object, differences);
  const stopped =
    followsFromStop(object, difference) || object.drift?.differences.some((each) => isStopped(each, 'after'));
  // Adopting what a stopped machine reports would plan a replacement once it runs again.
  const fixes = stopped
    ? [
        ...ignore,
        {
          id: `start:${object.address}`,
          title: 'Start it, and plan again',
          cost: 'It costs money while it runs.',
        },
      ]
    : [adoptFix(context, object, differences), ...ignore];
  const reason = `${predicate}: it was ${probably}changed outside Terraform${stopped ? `, ${probably ? '' : 'probably '}by stopping the object` : ''}, and the plan puts it back`;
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
  if ((isUndone || followsFromStop(object, difference)) && !recurrence)
    return driftLink(context, object, differences, clue);

  const { origins } = clue;
  const argument = argumentAt(context, object, difference);
  const edit = likelyEdit(origins, difference);
  const former = formerValue(context, origins, difference, argument);
  const { via, expression } = former?.expression?.span ? former : edit;
  const {
    words,
    fixes: commands,
    isWrongRun,
  } = inputs.about(origins, context.secrets.hide(difference) ? undefined : former);
  const setting = context.providerSetting(object, difference.path);
  const inherited = setting
    ? `. The block does not set it, so it comes from the ${code('provider')} block`
    : '';
  const inFile = fileFixes(context, origins, difference, (expression ?? argument)?.span);
  const revert = revertFix(context, object, difference);
  const isElsewhere = inFile.length > 0 && (differsInLineEndings(difference) || !revert.edits);
  const back = isElsewhere ? inFile : commands.length > 0 && !revert.edits ? [] : [revert];
  const through = differsInLineEndings(difference) ? [] : throughFixes(context, object, difference, revert);
  const ways = [...commands, ...back, ...through, ...ignore];
  const remarks = [
    usesWorkspace(origins) &&
      `. It is made from ${code('terraform.workspace')}, so check that the right workspace is selected`,
    context.plan.text &&
      !edit.literal &&
      '. That is probably an edit, but text does not rule out a lookup or a change outside Terraform',
  ];
  const link = rootLink(
    predicate + inherited + (recurrence?.words ?? words + remarks.filter(Boolean).join('')),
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
