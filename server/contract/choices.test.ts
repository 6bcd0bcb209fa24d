import { expect, it } from 'vitest';
import { checkChoices } from './choices';

it('counts an option that is named twice once', () => {
  expect(checkChoices([2, 0, 2], { options: 3, multiple: true })).toEqual([2, 0]);
  expect(checkChoices([1, 1], { options: 3, multiple: false })).toEqual([1]);
});

it('refuses an option that is not there, and two answers where one is asked for', () => {
  expect(() => checkChoices([3], { options: 3, multiple: true })).toThrow('not one of the options');
  expect(() => checkChoices([0, 1], { options: 3, multiple: false })).toThrow('Choose one answer.');
});
