import type { Json, Precedent } from '../../contract';
import type { PlanRequest, ResourceDefinition } from '../definition';
import { locate, type ObjectStore } from '../object-store';
import { planChange, type PlannedChange } from '../planner';
import { replacePaths } from '../replacement';
import { type Block, differingFields, equivalent, fieldTypes, type ValueType } from '../schema';
import { isKnown, isValues, mapOf, mapValues, type Path, unknown, type Value, type Values } from '../values';

function valueAt(value: Value | undefined, path: Path): Value | undefined {
  return path.reduce((inner, step) => {
    if (inner === unknown) return inner;
    return Array.isArray(inner) ? inner[Number(step)] : mapOf(inner)[step];
  }, value);
}

function typeAt(block: Block, path: Path): ValueType {
  return path.reduce<ValueType>(
    (type, step) => {
      if (typeof type === 'string') return 'dynamic';
      return type[0] === 'object' ? (type[1][step] ?? 'dynamic') : type[1];
    },
    ['object', fieldTypes(block)],
  );
}

function withValueAt(value: Value | undefined, [step, ...rest]: Path, wanted: Value): Value {
  if (step === undefined) return wanted;
  if (Array.isArray(value))
    return value.map((item, i) => (i === step ? withValueAt(item, rest, wanted) : item));
  if (!isValues(value)) return value ?? null;
  return mapValues(value, (item, name) => (name === step ? withValueAt(item, rest, wanted) : item));
}

/** As a plan's JSON shows a value. */
function withoutUnknowns(value: Value | undefined): Json {
  if (Array.isArray(value)) return value.map(withoutUnknowns);
  if (isValues(value)) return mapValues(value, withoutUnknowns);
  return value === unknown ? null : (value ?? null);
}

function follow(
  definition: ResourceDefinition,
  { values, forcing, recomputed }: Precedent,
  request: PlanRequest & { prior: Values },
  own: Values,
): PlannedChange {
  const { block } = definition.facts;
  const { prior, config } = request;
  const applying = values.filter(
    ({ path, held, sandbox }) =>
      isKnown(valueAt(config, path) ?? null) &&
      equivalent(typeAt(block, path), valueAt(prior, path), held) &&
      equivalent(typeAt(block, path), withoutUnknowns(valueAt(own, path)), sandbox),
  );
  // A type's own rules, such as that any change makes a new version, must not see these as changes.
  const settled = applying.reduce((all, { path, sandbox }) => mapOf(withValueAt(all, path, sandbox)), prior);
  const planned = applying.reduce(
    (all, { path, real }) => mapOf(withValueAt(all, path, real)),
    applying.length > 0 ? planChange(definition, { ...request, prior: settled }).planned : own,
  );
  const changes = (path: Path): boolean =>
    !equivalent(typeAt(block, path), valueAt(prior, path), valueAt(planned, path));
  const replace = [
    ...replacePaths(definition, prior, planned).filter(
      (path) => !forcing.some((seen) => seen.path.join() === path.join()),
    ),
    ...forcing.filter(({ path, replaces }) => replaces && changes(path)).map(({ path }) => path),
  ];
  if (differingFields(block, prior, planned).length === 0) return { planned, replace };
  const open = recomputed.filter((name) => name in planned && (config[name] ?? null) === null);
  return { planned: { ...planned, ...Object.fromEntries(open.map((name) => [name, unknown])) }, replace };
}

/** The sandbox's own plan, except where the real provider was seen to plan this very object otherwise. */
export function planByPrecedent(
  definition: ResourceDefinition,
  store: ObjectStore,
  request: PlanRequest,
): PlannedChange {
  const own = planChange(definition, request);
  const { prior } = request;
  const precedent = prior && store.rehearsal && locate(store.objects, definition, prior)?.precedent;
  return precedent ? follow(definition, precedent, { ...request, prior }, own.planned) : own;
}
