import { expect, test } from 'vitest';
import { meetsConstraints, newestMeeting } from './version-constraint';

test.each([
  ['~> 1.2', '1.9.0', '2.0.0'],
  ['~> 1.2.3', '1.2.9', '1.3.0'],
  ['~>1', '1.5.0', '2.0.0'],
  ['1.2', '1.2.0', '1.2.1'],
  ['> 1.2', '1.2.1', '1.2.0'],
  ['<= 1', '1.0.0', '1.0.1'],
  ['>= 1, != 1.4.0, < 2', '1.4.1', '1.4.0'],
  ['v2.0.0-rc1', '2.0.0-rc1', '2.0.0'],
  ['', '0.1.0', '2.0.0-rc1'],
])('"%s" takes %s and not %s', (constraints, taken, refused) => {
  expect([taken, refused].map((version) => meetsConstraints(version, constraints))).toEqual([true, false]);
});

test('the newest is chosen by number, and nonsense is met by nothing', () => {
  expect(newestMeeting(['1.9.0', '1.10.0', 'latest', '2.0.0'], '~> 1.0')).toBe('1.10.0');
  expect(newestMeeting(['1.0.0'], 'new')).toBeUndefined();
});
