import type { PlanRequest, ResourceDefinition } from './definition';
import { replacePaths } from './replacement';
import { differingFields, equivalent, type Attribute, type Block, type NestedBlock } from './schema';
import {
  filterEntries,
  isBlank,
  isValues,
  listOf,
  mapOf,
  mapValues,
  unknown,
  type Path,
  type Value,
  type Values,
} from './values';

export interface PlannedChange {
  planned: Values;
  replace: Path[];
}

interface Planning extends PlanRequest {
  definition: ResourceDefinition;
}

/** One field of one block. `before` is undefined when the block that holds it is new. */
interface Field {
  key: string;
  configured: Value;
  before: Value | undefined;
}

/**
 * Plans as the providers' SDK does: what the cloud computed stays known through an update. For a
 * replacement, Terraform itself asks again with no prior object.
 */
export function planChange(definition: ResourceDefinition, request: PlanRequest): PlannedChange {
  const { block } = definition.facts;
  const { prior, config } = request;
  const planned = planBlock(block, '', config, prior, { ...request, definition });
  // A rule serves every version of the type, and some lack a field that it sets.
  function override(values: Values = {}): void {
    Object.assign(
      planned,
      filterEntries(values, (name) => name in planned),
    );
  }
  override(definition.provider.plan?.(planned, request, block));
  override(definition.plan?.(planned, request));
  if (!prior) return { planned, replace: [] };
  // New timeouts are saved with the next real change, and are not one themselves.
  if (differingFields(block, prior, planned).every((name) => name === 'timeouts')) {
    return { planned: prior, replace: [] };
  }
  return { planned, replace: replacePaths(definition, prior, planned) };
}

function planBlock(
  block: Block,
  prefix: string,
  config: Values,
  prior: Values | undefined,
  planning: Planning,
): Values {
  function field(name: string): Field {
    return { key: prefix + name, configured: config[name] ?? null, before: prior && (prior[name] ?? null) };
  }
  return {
    ...mapValues(block.attributes, (attribute, name) => planAttribute(attribute, field(name), planning)),
    ...mapValues(block.blocks, (nested, name) => planNested(nested, field(name), planning)),
  };
}

function isSuppressed(
  { key, before }: Field,
  after: Value,
  { definition, prior, config }: Planning,
): boolean {
  if (!prior || before === undefined) return false;
  return definition.suppress?.[key]?.({ before, after, prior, next: config }) ?? false;
}

function whenLeftToCloud({ key, before }: Field, empty: Value, { definition }: Planning): Value {
  if (before === undefined) return unknown;
  return definition.clearedWhenUnset?.includes(key) && !isBlank(before) ? empty : before;
}

function planAttribute(attribute: Attribute, field: Field, planning: Planning): Value {
  const { key, configured, before } = field;
  if (attribute.writeOnly) return null;
  if (attribute.computed && (configured === null || configured === '')) {
    return whenLeftToCloud(field, null, planning);
  }
  // The SDK reads a wholly unknown set as an empty one, which leaves a computed set as it is.
  if (
    attribute.computed &&
    attribute.type[0] === 'set' &&
    configured === unknown &&
    before &&
    !isBlank(before)
  )
    return before;
  let wanted = configured ?? attribute.default ?? null;
  const normalize = planning.definition.normalize?.[key];
  if (normalize && wanted !== null && wanted !== unknown) wanted = normalize(wanted);
  if (before === undefined) return wanted;
  return equivalent(attribute.type, before, wanted) || isSuppressed(field, wanted, planning)
    ? before
    : wanted;
}

function planNested(nested: NestedBlock, field: Field, planning: Planning): Value {
  const { key, configured, before } = field;
  function planElement(element: Value, prior: Value | undefined): Values {
    return planBlock(nested.block, `${key}.`, mapOf(element), isValues(prior) ? prior : undefined, planning);
  }

  if (configured === unknown) return unknown;
  if (nested.nesting === 'single') return configured === null ? null : planElement(configured, before);
  const elements = listOf(configured);
  if (nested.computed && elements.length === 0) return whenLeftToCloud(field, [], planning);
  if (isSuppressed(field, elements, planning)) return before ?? [];
  const existing = listOf(before);
  if (nested.nesting === 'list')
    return elements.map((element, index) => planElement(element, existing[index]));
  // An element of a set has no identity but its value: it is either there already, unchanged, or new.
  // The most specific go first, so that a vaguer one does not take their match.
  const unclaimed = [...existing];
  return elements
    .toSorted((a, b) => countSet(b) - countSet(a))
    .map((element) => {
      const index = unclaimed.findIndex(
        (candidate) =>
          differingFields(nested.block, mapOf(candidate), planElement(element, candidate)).length === 0,
      );
      return index < 0 ? planElement(element, undefined) : mapOf(unclaimed.splice(index, 1)[0]);
    });
}

function countSet(element: Value): number {
  return Object.values(mapOf(element)).filter((value) => value !== null).length;
}
