import { expect, it } from 'vitest';
import { allDrills } from '../../server/practice/drills/generate';
import { bystanders } from './drill-diff';

it('folds away neither a new line nor the object, in any drill', () => {
  const hidden = allDrills().flatMap(({ id, address, before, after }) => {
    const folded = bystanders(before, after, address);
    const old = new Set(before.split('\n'));
    const opening = `resource "${address.replace('.', '" "')}"`;
    return after
      .split('\n')
      .filter((line, index) => folded.has(index + 1) && (!old.has(line) || line.startsWith(opening)))
      .map((line) => `${id}: ${line}`);
  });
  expect(hidden).toEqual([]);
});
