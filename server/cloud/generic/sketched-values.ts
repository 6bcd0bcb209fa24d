// A schema that is sketched from the code changes as the code is edited, after its objects were made.
import { isJsonObject, type Json, type JsonObject } from '../../contract';
import { providerOf } from '../catalog';
import { timeAt } from '../clock';
import { coerce } from '../coerce';
import { Dice } from '../dice';
import type { Block, Facts, ValueType } from '../schema';
import { mapOf, mapValues, text } from '../values';
import { Guesser } from './guess';

/** The same for the same arguments. `path` is dotted. */
export function madeUpValue(resourceType: string, id: string, path: string, type: ValueType): Json {
  const context = { dice: new Dice(`${resourceType} ${id}`), now: timeAt(0), scope: undefined, settings: {} };
  const subject = { type: resourceType, block: { attributes: {}, blocks: {} } };
  const field = { key: path.replace(/\.\d+/g, ''), path, type, optional: false, siblings: {} };
  return (
    new Guesser(subject, providerOf(resourceType.replace(/_.*/, '')).naming, {}, context).any(field) ?? null
  );
}

function filled(value: Json, made: Json | undefined): Json {
  if (Array.isArray(value)) return value.map((item) => filled(item, Array.isArray(made) ? made[0] : null));
  if (isJsonObject(value)) return mapValues(value, (item, key) => filled(item, mapOf(made)[key]));
  return value ?? made ?? null;
}

/** Fits an object to the schema as it now is, and makes up whatever the code has since begun to read. */
export function withSketchedValues({ type: resourceType, block }: Facts, object: JsonObject): JsonObject {
  function fit({ attributes, blocks }: Block, values: JsonObject, prefix: string): JsonObject {
    const fitted = mapValues(attributes, ({ type, sketched, optional, default: preset }, name): Json => {
      if (!sketched) return values[name] ?? null;
      const value = coerce(type, values[name]);
      if (optional) return value;
      return preset ?? filled(value, madeUpValue(resourceType, text(object.id), prefix + name, type));
    });
    const nested = mapValues(blocks, ({ nesting, block: inner }, name): Json => {
      const value = values[name] ?? null;
      if (nesting === 'single') return isJsonObject(value) ? fit(inner, value, `${prefix}${name}.`) : null;
      const elements = Array.isArray(value) ? value : [];
      return elements.map((element, index) => fit(inner, mapOf(element), `${prefix}${name}.${index}.`));
    });
    return { ...values, ...fitted, ...nested };
  }
  return fit(block, object, '');
}
