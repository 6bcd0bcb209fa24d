import type { Fix } from '../../contract';
import { holdsData } from '../holds-data';
import type { PlanObject } from '../objects';
import type { Difference } from '../values';
import { code } from '../words';

export function isEncryption({ path }: Difference): boolean {
  return /encrypt|kms_key/.test(String(path[0]));
}

/** The way to get the change through, where taking it back is not what the user wants. */
export function keepDataFixes({ block, resource: { type } }: PlanObject, difference: Difference): Fix[] {
  if (!holdsData(type)) return [];
  const id = `keep-data:${block}`;
  const cost =
    'Writes have to stop from the copy until the switch, and you pay for both until you retire the old one.';
  const restoreWith = { aws_db_instance: 'snapshot_identifier', aws_ebs_volume: 'snapshot_id' }[type];
  if (!restoreWith) {
    const title = `Make the change and keep the data: add a second object beside ${code(block)}, copy the data, switch over, then retire this one`;
    return [{ id, title, cost }];
  }
  const copy = isEncryption(difference) ? 'make an encrypted copy of it, ' : '';
  const title = `Make the change and keep the data: take a snapshot, ${copy}and restore a second object from that with ${code(restoreWith)}`;
  return [{ id, title, cost }];
}
