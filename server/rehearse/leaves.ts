import { isDeepStrictEqual } from 'node:util';
import {
  type Attribute,
  type Block,
  equivalent,
  fieldTypes,
  listOf,
  type NestedBlock,
  type ValueType,
} from '../cloud';
import type { Json } from '../contract';
import { type Change, childOf, isFlagged, keysOf } from '../plan';

export type Path = (string | number)[];

/** One side of a change, at one place in it. */
export interface Side {
  before: Json;
  after: Json;
  /** Whether the whole value is known only after the apply. */
  isUnknown: boolean;
  holdsUnknown: boolean;
  isMarked: boolean;
}

/** An attribute, or blocks that cannot be paired, where the two plans do not end with the same value. */
export interface Leaf {
  path: Path;
  type: ValueType;
  /** Missing for a provider that really runs. */
  field?: Attribute | NestedBlock;
  real: Side;
  ours: Side;
}

export function sideAt(change: Change, path: Path): Side {
  const valueIn = (root: Json | undefined): Json => path.reduce(childOf, root) ?? null;
  const flagsIn = (root: Json | undefined): Json | undefined =>
    path.reduce((flags, step) => flags === true || childOf(flags, step), root);
  return {
    before: valueIn(change.before),
    after: valueIn(change.after),
    isUnknown: flagsIn(change.after_unknown) === true,
    holdsUnknown: isFlagged(flagsIn(change.after_unknown)),
    isMarked: isFlagged(flagsIn(change.before_sensitive)) || isFlagged(flagsIn(change.after_sensitive)),
  };
}

export function isUnchanged({ before, after, holdsUnknown }: Side): boolean {
  return !holdsUnknown && isDeepStrictEqual(before, after);
}

export function differingLeaves(
  block: Block | undefined,
  realChange: Change,
  ourChange: Change,
  at: Path = [],
): Leaf[] {
  const names = block ? Object.keys(fieldTypes(block)) : keysOf(ourChange.after).map(String);
  return names.flatMap((name): Leaf[] => {
    const path = [...at, name];
    const [real, ours] = [sideAt(realChange, path), sideAt(ourChange, path)];
    const [nested, type] = [block?.blocks[name], (block && fieldTypes(block)[name]) ?? 'dynamic'];
    const endsAlike = real.isUnknown === ours.isUnknown && equivalent(type, real.after, ours.after);
    const count = listOf(ours.after).length;
    if (nested?.nesting === 'list' && count > 0 && count === listOf(real.after).length) {
      return listOf(ours.after).flatMap((_, index) =>
        differingLeaves(nested.block, realChange, ourChange, [...path, index]),
      );
    }
    // From null to false is no change to the sandbox. That matters only where it leaves the object with none.
    const onlyRealChanges = ourChange.actions[0] === 'no-op' && !isUnchanged(real) && !real.holdsUnknown;
    return endsAlike && !onlyRealChanges
      ? []
      : [{ path, type, field: nested ?? block?.attributes[name], real, ours }];
  });
}

export function replacePathsOf({ replace_paths: paths }: Change): Path[] {
  return (paths ?? []).map((steps) =>
    steps.filter((step) => typeof step === 'string' || typeof step === 'number'),
  );
}

export function overlaps(a: Path, b: Path): boolean {
  return a.every((step, i) => i >= b.length || b[i] === step);
}
