import { expect, test } from 'vitest';
import { type Facts, unknown } from '../../cloud';
import { sweep } from './sweep';

const optional = (type, more = {}) => ({ type, optional: true, ...more });
const schema: Facts = {
  ...{
    provider: 'aws',
    version: '1.0.0',
    type: 'aws_thing',
    kind: 'resource',
    schemaVersion: 0,
    confirmed: false,
  },
  block: {
    attributes: {
      name: { type: 'string', required: true },
      size: optional('number'),
      mode: optional('string'),
      labels: optional('string'),
      effective: { type: 'string', computed: true },
    },
    blocks: {},
  },
};

/** A provider with known rules, for the sweep to find. */
function provider(refuses = (_config) => false) {
  async function plan(prior, proposed, config) {
    if (refuses(config)) return { failure: 'refused' };
    const planned = { ...proposed, mode: config.mode ?? 'fast' };
    if (!prior) return { planned, replace: [] };
    if (planned.labels !== prior.labels) planned.effective = unknown;
    const shrinks = planned.size === unknown || (planned.size !== null && planned.size < prior.size);
    const forcing = {
      name: planned.name !== prior.name,
      size: shrinks,
      effective: planned.effective === unknown,
    };
    return { planned, replace: Object.keys(forcing).flatMap((name) => (forcing[name] ? [[name]] : [])) };
  }
  return { validate: async () => [], plannerOf: () => plan };
}

test('finds defaults, fixed arguments, conditions, and what forces through a computed attribute', async () => {
  const { confirmed, block } = await sweep(provider(), schema);
  expect(confirmed).toBe(true);
  expect(block.attributes).toMatchObject({
    name: { replaces: true },
    size: { replacesOn: ['decrease', 'unknown'] },
    labels: { replaces: true },
  });
  expect(block.attributes.mode).toEqual(optional('string', { default: 'fast' }));
});

test('asks one argument at a time when the whole is refused, and marks what gets no answer', async () => {
  const { confirmed, block } = await sweep(
    provider(({ mode }) => mode !== null),
    schema,
  );
  expect(confirmed).toBe(false);
  expect(block.attributes).toMatchObject({ name: { replaces: true }, mode: { unconfirmed: true } });
});
