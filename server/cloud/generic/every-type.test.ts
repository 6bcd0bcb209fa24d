import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { emptyCloud, packOf, sandboxProviders } from '..';
import { dataSourceOf, definitionOf, isModelled } from '../catalog';
import { PlanError } from '../definition';
import { createObject, deleteObject, importObject, readObject, updateObject } from '../lifecycle';
import { idOf, ObjectStore } from '../object-store';
import { planChange } from '../planner';
import { readDataSource } from '../read-data';
import { fieldTypes } from '../schema';
import { configOf } from '../testing/arbitraries';

const settings = { default_tags: [{ tags: { x: 'a' } }], default_labels: { x: 'a' } };
const newSession = () => ({ store: new ObjectStore({ ...emptyCloud('all'), playground: true }), settings });

/** Deep blocks are left out, since some types have tens of thousands of fields. */
function shallow(block, depth = 2) {
  const blocks = Object.entries(block.blocks).map(([name, nested]) => [
    name,
    { ...nested, block: depth > 0 ? shallow(nested.block, depth - 1) : { attributes: {}, blocks: {} } },
  ]);
  return { ...block, blocks: Object.fromEntries(blocks) };
}

function samplesOf(block, numRuns) {
  return fc.sample(configOf(shallow(block)), { seed: 20260105, numRuns });
}

/** Whether Terraform would accept the value as being of the type. */
function fits(type, value) {
  if (value === null || type === 'dynamic') return true;
  // Terraform's own form for a fraction that a float cannot hold, such as 0.1, is text.
  if (type === 'number' && /^\d*\.\d+$/.test(value)) return true;
  if (typeof type === 'string') return typeof value === (type === 'bool' ? 'boolean' : type);
  const [kind, inner] = type;
  if (typeof value !== 'object' || Array.isArray(value) !== ['list', 'set'].includes(kind)) return false;
  if (kind !== 'object') return Object.values(value).every((item) => fits(inner, item));
  return Object.entries(inner).every(([name, field]) => name in value && fits(field, value[name]));
}

function liveThrough(definition) {
  const { block } = definition.facts;
  const session = newSession();
  const plan = (prior, config) => planChange(definition, { prior, config, settings });
  const inherited = block.attributes.tags_all ? { tags_all: null } : {};
  let state;
  for (const sample of samplesOf(block, 2)) {
    const config = { ...sample, ...inherited };
    const { planned, replace } = plan(state, config);
    if (state && replace.length === 0) state = updateObject(definition, state, planned, session);
    else {
      session.store = newSession().store;
      state = createObject(definition, plan(undefined, config).planned, session).state;
    }
    expect(fits(['object', fieldTypes(block)], state), 'types').toBe(true);
    expect(readObject(definition, state, session), 'drift').toEqual(state);
    expect(plan(state, config).planned, 'plan').toEqual(state);
  }
  const { scope, id } = session.store.objects[0];
  const there = { ...session, settings: { ...settings, region: scope } };
  expect(idOf(definition, importObject(definition, id, there) ?? {}), 'import').toBe(id);
  if (definition.abandons?.(state)) return;
  try {
    deleteObject(definition, state, session);
  } catch (error) {
    return expect(error.message).toMatch(/protection\w* is on/);
  }
  expect(readObject(definition, state, session), 'delete').toBeNull();
}

function failuresOf(types, attempt) {
  return types.flatMap((type) => {
    try {
      attempt(type);
      return [];
    } catch (error) {
      return [`${type}: ${error.message.slice(0, 80)}`];
    }
  });
}

describe.each(sandboxProviders)('in a playground, %s', { timeout: 600_000 }, (provider) => {
  const pack = packOf(provider);

  it('takes every generic type through create, read, update, import and delete', () => {
    const types = pack.names('resource').filter((type) => !isModelled(type));
    expect(types.length).toBeGreaterThan(1000);
    expect(failuresOf(types, (type) => liveThrough(definitionOf(type, pack)))).toEqual([]);
  });

  it('answers every data source in its own types, and the same each time', () => {
    function lookUp(type) {
      const definition = dataSourceOf(type, pack);
      const [config] = samplesOf(definition.facts.block, 1);
      try {
        const answer = readDataSource(definition, config, newSession());
        expect(fits(['object', fieldTypes(definition.facts.block)], answer), 'types').toBe(true);
        expect(readDataSource(definition, config, newSession())).toEqual(answer);
      } catch (error) {
        // One that computes refuses a sample that is not an ARN, or not JSON.
        if (!(error instanceof PlanError && /arn: |JSON|Sid/.test(error.message))) throw error;
      }
    }
    expect(failuresOf(pack.names('data'), lookUp)).toEqual([]);
  });
});
