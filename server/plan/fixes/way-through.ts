import type { FileEdit, Fix } from '../../contract';
import type { Context } from '../context';
import { holdsData } from '../holds-data';
import type { PlanObject } from '../objects';
import { childOf, type Difference } from '../values';
import { code } from '../words';
import { editable, replaceSpan } from './editing';
import { secondObject, type Seed } from './second-object';
import { sharingIn } from './sharing';

// The ways to get a change through, where taking it back is not what the user wants.

export function isEncryption({ path }: Difference): boolean {
  return /encrypt|kms_key/.test(String(path[0]));
}

/** Arguments whose purpose can be reached in another way, which needs no replacement. */
const DETOURS: Partial<Record<string, Pick<Fix, 'title' | 'cost'>>> = {
  'aws_instance.ebs_block_device': {
    title:
      'Leave the inline disks as they were, and add a disk with `aws_ebs_volume` and `aws_volume_attachment`',
    cost: 'The instance needs `ignore_changes = [ebs_block_device]`, or it sees the attached disk as a difference.',
  },
  'aws_security_group_rule.cidr_blocks': {
    title: 'Leave this rule as it was, and give each new range a rule of its own',
    cost: 'More rules. In return, the ranges that stay are never closed while a rule is made again.',
  },
  'google_compute_instance.metadata_startup_script': {
    title: 'Move the old script to the `startup-script` key of `metadata`, where it can change in place',
    cost: 'A changed script does not run until the next boot.',
  },
};

function userDataFix(context: Context, object: PlanObject): Fix[] {
  const name = 'user_data_replace_on_change';
  if (childOf(object.change.after, name) !== true) return [];
  const block = context.blockOf(object);
  const written = block?.body.fields.get(name);
  const isOwn = block && written?.kind === 'literal' && !sharingIn(context).hasOtherCallers(block.module);
  return [
    {
      id: `in-place:${object.block}`,
      title: `Change it in place: set ${code(name)} to ${code('false')}`,
      cost: 'The instance is stopped and started, and by default the new script does not run on it.',
      edits: isOwn && written.span ? editable([replaceSpan(written.span, 'false')]) : undefined,
    },
  ];
}

function databaseSeed(object: PlanObject, encrypts: boolean, ownKey: string | undefined): Seed {
  const { name } = object.resource;
  const source = `aws_db_instance.${name}.identifier`;
  const snapshot = `resource "aws_db_snapshot" "${name}" {\n  db_instance_identifier = ${source}\n  db_snapshot_identifier = "\${${source}}-before"\n}`;
  const argument = 'snapshot_identifier';
  if (!encrypts) return { argument, value: `aws_db_snapshot.${name}.id`, blocks: [snapshot] };
  const key = ownKey ? [] : [`resource "aws_kms_key" "${name}_new" {}`];
  const copy = `resource "aws_db_snapshot_copy" "${name}" {\n  source_db_snapshot_identifier = aws_db_snapshot.${name}.db_snapshot_arn\n  target_db_snapshot_identifier = "\${${source}}-encrypted"\n  kms_key_id                    = ${ownKey ?? `aws_kms_key.${name}_new.arn`}\n}`;
  return { argument, value: `aws_db_snapshot_copy.${name}.id`, blocks: [snapshot, ...key, copy] };
}

function volumeSeed({ resource: { name } }: PlanObject): Seed {
  const snapshot = `resource "aws_ebs_snapshot" "${name}" {\n  volume_id = aws_ebs_volume.${name}.id\n}`;
  return { argument: 'snapshot_id', value: `aws_ebs_snapshot.${name}.id`, blocks: [snapshot] };
}

/** A restored object inherits its engine, its users, its encryption and its least size from the snapshot. */
function survivesRestore(difference: Difference): boolean {
  return isEncryption(difference)
    ? Boolean(difference.after)
    : /zone|subnet|^identifier/.test(String(difference.path[0]));
}

function keepDataFix(context: Context, object: PlanObject, revert: FileEdit[] | undefined): Fix {
  const { block, forcing, resource } = object;
  const restores = forcing.length > 0 && forcing.every(survivesRestore);
  const encrypts = resource.type === 'aws_db_instance' && forcing.some(isEncryption);
  const seed = (key?: string): Seed | undefined => {
    if (restores && resource.type === 'aws_db_instance') return databaseSeed(object, encrypts, key);
    return restores && resource.type === 'aws_ebs_volume' ? volumeSeed(object) : undefined;
  };
  const argument = seed()?.argument;
  const route = argument
    ? `take a snapshot, ${encrypts ? 'make an encrypted copy of it, ' : ''}and restore a second object from that with ${code(argument)}`
    : `add a second object beside ${code(block)}, copy the data, switch over, then retire this one`;
  const made = revert && secondObject(context, object, revert, seed);
  const yours = made
    ? ` The edit adds the second object. ${argument ? 'The switch is' : 'The copy and the switch are'} yours to do.`
    : '';
  return {
    id: `keep-data:${block}`,
    title: `Make the change and keep the data: ${route}`,
    cost: `Writes have to stop from the copy until the switch, and you pay for both until you retire the old one.${yours}`,
    ...made,
  };
}

function waysThrough(context: Context, object: PlanObject, { path }: Difference, revert: Fix): Fix[] {
  const { block, resource } = object;
  const detour = DETOURS[`${resource.type}.${path[0]}`];
  if (detour) return [{ id: `detour:${block}`, ...detour }];
  const inPlace = /^user_data/.test(String(path[0])) ? userDataFix(context, object) : [];
  if (inPlace.length > 0) return inPlace;
  if (holdsData(resource.type)) return [keepDataFix(context, object, revert.edits)];
  // Nothing runs on these, so there is nothing to move across.
  if (/^(null|terraform|local|time|random)_/.test(resource.type)) return [];
  return [
    {
      id: `in-steps:${block}`,
      title: `Make the change in steps: add a second object beside ${code(block)} with the new value, move what uses it, then retire this one`,
      cost: 'It takes more than one apply, and the two must be able to exist at once.',
    },
  ];
}

/** `revert` is the fix that takes the change back, which the old object needs while its successor is built. */
export function throughFixes(
  context: Context,
  object: PlanObject,
  difference: Difference,
  revert: Fix,
): Fix[] {
  if (object.action !== 'replace') return [];
  return waysThrough(context, object, difference, revert).map((fix) => ({ ...fix, goal: 'get-through' }));
}
