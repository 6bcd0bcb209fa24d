// `terraform show` refuses a state that holds anything that the schema lacks, and an edit can shrink a sketch.
import { type Attribute, type Block, listOf, mapValues, type ValueType } from '../../cloud';
import { isJsonObject, type Json, type JsonObject } from '../../contract';
import { emptyBlock, isName, isOpenValue } from './sketch-block';

/** `type` with every field that the value has too. With no `type`, one for the value alone. */
function holding(value: Json, type?: ValueType): ValueType {
  if (typeof type === 'string' || type?.[0] === 'map' || value === null) return type ?? 'string';
  if (Array.isArray(value)) {
    if (type?.[0] === 'object') return type;
    return [
      'list',
      value.reduce<ValueType | undefined>((all, item) => holding(item, all), type?.[1]) ?? 'string',
    ];
  }
  if (!isJsonObject(value)) return type ?? (typeof value === 'boolean' ? 'bool' : 'string');
  if (type && type[0] !== 'object') return type;
  const fields = type?.[1] ?? {};
  return ['object', { ...fields, ...mapValues(value, (item, key) => holding(item, fields[key])) }];
}

function leftover(value: Json, isTyped: boolean): Attribute {
  const isOpen = !isTyped && (value === null || isOpenValue(value));
  return { type: isOpen ? 'dynamic' : holding(value), optional: true, computed: !isOpen, sketched: true };
}

/** The sketch, with whatever else these instances of a state hold that `known` lacks too. */
export function withLeftovers(
  sketch: Block,
  instances: JsonObject[],
  known = emptyBlock,
  isTyped = false,
): Block {
  const [attributes, blocks] = [{ ...sketch.attributes }, { ...sketch.blocks }];
  for (const [name, value] of instances.flatMap((one) => Object.entries(one))) {
    if (!isName(name) || name in known.attributes || name in known.blocks || name in blocks) continue;
    const own = attributes[name];
    attributes[name] = own ? { ...own, type: holding(value, own.type) } : leftover(value, isTyped);
  }
  for (const [name, { nesting, block }] of Object.entries(known.blocks)) {
    const elements = instances
      .flatMap((one) => (nesting === 'single' ? [one[name] ?? null] : listOf(one[name])))
      .filter(isJsonObject);
    if (elements.length === 0) continue;
    const inner = withLeftovers(blocks[name]?.block ?? emptyBlock, elements, block, true);
    if (Object.keys({ ...inner.attributes, ...inner.blocks }).length > 0)
      blocks[name] = { nesting, block: inner };
  }
  return { attributes, blocks };
}
