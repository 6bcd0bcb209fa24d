import { forcesReplacement } from './change-kind';
import type { ResourceDefinition } from './definition';
import { equivalent, fieldTypes, unmatched, type Attribute, type Block } from './schema';
import { isBlank, listOf, mapOf, mapValues, unknown, type Path, type Value, type Values } from './values';

/** The paths that Terraform marks "forces replacement": an attribute, a list of blocks or a whole set. */
export function replacePaths(definition: ResourceDefinition, prior: Values, next: Values): Path[] {
  function pathsIn(block: Block, prefix: string, old: Values | undefined, planned: Values): Path[] {
    return Object.entries(fieldTypes(block)).flatMap(([name, type]): Path[] => {
      const key = prefix + name;
      const before = old?.[name] ?? null;
      const after = planned[name] ?? null;
      const changes = old
        ? !equivalent(type, before, after)
        : isSentWithNewBlock(block.attributes[name], after);
      if (!changes) return [];
      const conditional = definition.replacesWhen?.[key]?.test({ before, after, prior, next });
      const nested = block.blocks[name];
      const forces = forcesReplacement(nested ?? block.attributes[name] ?? {}, before, after);
      if (!nested) return (conditional ?? forces) ? [[name]] : [];

      if (nested.nesting === 'single') {
        return pathsIn(nested.block, `${key}.`, mapOf(before), mapOf(after)).map((path) => [name, ...path]);
      }
      const [existing, elements] = [listOf(before), listOf(after)];
      const resized = after === unknown || existing.length !== elements.length;
      const own: Path[] = (conditional ?? (forces && resized)) ? [[name]] : [];
      if (after === unknown) return own;
      if (nested.nesting === 'set') {
        const swapsFixedValue = unmatched(['object', fieldTypes(nested.block)], existing, elements).some(
          (element) => pathsIn(nested.block, `${key}.`, {}, mapOf(element)).length > 0,
        );
        return (conditional ?? swapsFixedValue) ? [[name]] : own;
      }
      const inner = Array.from({ length: Math.max(existing.length, elements.length) }, (_, index) => {
        const element = mapOf(elements[index] ?? leftBehind(nested.block, mapOf(existing[index])));
        const held = index < existing.length ? mapOf(existing[index]) : undefined;
        return pathsIn(nested.block, `${key}.`, held, element).map((path) => [name, index, ...path]);
      });
      return [...own, ...inner.flat()];
    });
  }
  return pathsIn(definition.facts.block, '', prior, next);
}

/** In a block that is added, even `false` is a change, but a plain value left to the cloud is not. */
function isSentWithNewBlock(attribute: Attribute | undefined, value: Value): boolean {
  if (value === unknown) return !attribute?.computed || typeof attribute.type !== 'string';
  return value === false || value === 0 || !isBlank(value);
}

/** When a block is removed, the SDK sees no change in its defaults, nor in what the cloud computed for it. */
function leftBehind(block: Block, removed: Values): Values {
  return mapValues(removed, (value, name) =>
    (block.attributes[name] ?? block.blocks[name])?.computed
      ? value
      : (block.attributes[name]?.default ?? null),
  );
}
