import { coerce, lt } from 'semver';
import type { RehearsalDifference } from '../contract';
import {
  actionOf,
  code,
  formatPath,
  isCreateBeforeDestroy,
  isMove,
  type Plan,
  type ResourceChange,
} from '../plan';
import { isMovedAlready, keyOf } from './held';
import type { Evidence } from './learn';
import { likelyReason } from './reasons';

const words = {
  'no-op': 'no change',
  move: 'no change',
  import: 'no change',
  create: 'create',
  update: 'update',
  replace: 'replace',
  delete: 'destroy',
  read: 'read during the apply',
  forget: 'forget',
};

/** What the original's version of Terraform could not have said is not compared. */
interface Detail {
  reason: boolean;
  paths: boolean;
  move: boolean;
}

function describe(resource: ResourceChange | undefined, detail: Detail): string {
  if (!resource) return words['no-op'];
  const { action_reason: reason, previous_address: from = '', change } = resource;
  const paths = (change.replace_paths ?? []).map((steps) =>
    code(
      formatPath(
        steps.map((step) =>
          typeof step === 'number' || typeof step === 'string' ? step : JSON.stringify(step),
        ),
      ),
    ),
  );
  return [
    words[actionOf(resource)],
    isCreateBeforeDestroy(resource) && 'creating first',
    detail.paths && paths.length > 0 && `forced by ${[...new Set(paths)].sort().join(' and ')}`,
    detail.reason && reason && `reason ${code(reason)}`,
    detail.move && isMove(resource) && `moved from ${code(from)}`,
    change.importing && 'imported',
  ]
    .filter(Boolean)
    .join(', ');
}

function byKey({ resource_changes: changes }: Plan): Map<string, ResourceChange> {
  return new Map(changes.map((resource) => [keyOf(resource), resource]));
}

/** Compares each object's action, its reason and `replace_paths`, and whether it is moved or imported. */
export function compare(evidence: Evidence): RehearsalDifference[] {
  const { original, rehearsal } = evidence;
  const [realChanges, ourChanges] = [byKey(original), byKey(rehearsal)];
  const isBefore = (version: string): boolean => lt(coerce(original.terraform_version) ?? '0.0.0', version);
  // A plan that fails stops at some point, which differs from run to run.
  const keys = original.errored
    ? [...realChanges.keys()]
    : [...new Set([...realChanges.keys(), ...ourChanges.keys()])];
  const differing = keys.flatMap((key) => {
    const [real, ours] = [realChanges.get(key), ourChanges.get(key)];
    const detail = {
      reason: real?.action_reason !== undefined || !isBefore('1.2.0'),
      paths: Boolean(real?.change.replace_paths) || !isBefore('1.0.0'),
      move: !real || !isMovedAlready(real),
    };
    const sides = { original: describe(real, detail), rehearsal: describe(ours, detail) };
    return sides.original === sides.rehearsal ? [] : [{ key, real, ours, sides }];
  });
  const addresses = differing.flatMap(({ real, ours }) => (real ?? ours)?.address ?? []);
  return differing.map(({ key, real, ours, sides }) => ({
    address: key,
    ...sides,
    reason: likelyReason(real, ours, evidence, addresses),
  }));
}
