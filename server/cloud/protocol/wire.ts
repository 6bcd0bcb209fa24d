import { Decoder, Encoder, ExtData, ExtensionCodec } from '@msgpack/msgpack';
import { isJsonObject, type Json, type JsonObject } from '../../contract';
import { fieldTypes, type Block, type ValueType } from '../schema';
import { isKnown, isValues, mapOf, mapValues, unknown, type Path, type Value, type Values } from '../values';
import type { AttributePath, Dynamic } from './messages';

// Extension 0 is a plain unknown. Extension 12 adds what is known about it, which the real providers ignore.
const extensionCodec = new ExtensionCodec();
for (const type of [0, 12]) extensionCodec.register({ type, encode: () => null, decode: () => unknown });
const decoder = new Decoder({ extensionCodec });
const encoder = new Encoder();
const wireUnknown = new ExtData(0, new Uint8Array(1));

/** A value of no fixed type travels beside its type, and is kept as state files keep it. */
function fromWire(value: unknown): Value {
  if (!Array.isArray(value)) return isJsonObject(value) ? mapValues(value, fromWire) : (value as Value);
  const [type, inner] = value as unknown[];
  if (!(type instanceof Uint8Array)) return value.map(fromWire);
  return { type: JSON.parse(Buffer.from(type).toString()) as Json, value: fromWire(inner) };
}

export function decodeValue({ msgpack }: Dynamic): Value {
  return fromWire(decoder.decode(msgpack));
}

/** An object's values, or undefined where Terraform sends null for "no object". */
export function decodeValues(dynamic: Dynamic): Values | undefined {
  const value = decodeValue(dynamic);
  return isValues(value) ? value : undefined;
}

/** For state, which holds no unknowns, and for provider blocks, whose unknown arguments count as unset. */
export function decodeKnown(dynamic: Dynamic): JsonObject {
  return mapValues(mapOf(decodeValues(dynamic)), (value) => (isKnown(value) ? value : null));
}

function toWire(value: Value, type: ValueType | undefined): unknown {
  if (value === unknown) return wireUnknown;
  if (type === 'dynamic' && isValues(value)) {
    return [Buffer.from(JSON.stringify(value.type)), toWire(value.value ?? null, undefined)];
  }
  function typeAt(key: string): ValueType | undefined {
    if (!Array.isArray(type)) return undefined;
    return type[0] === 'object' ? type[1][key] : type[1];
  }
  if (Array.isArray(value)) return value.map((item) => toWire(item, typeAt('')));
  return isValues(value) ? mapValues(value, (item, key) => toWire(item, typeAt(key))) : value;
}

/** The block is needed where it may have a field of no fixed type. */
export function encodeValues(values: Value, block?: Block): Dynamic {
  return { msgpack: encoder.encode(toWire(values, block && ['object', fieldTypes(block)])) };
}

export function encodePath(path: Path): AttributePath {
  return { steps: path.map((step) => (typeof step === 'string' ? { name: step } : { index: step })) };
}
