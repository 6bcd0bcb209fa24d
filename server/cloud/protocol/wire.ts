import { Decoder, Encoder, ExtData, ExtensionCodec } from '@msgpack/msgpack';
import { isJsonObject, type Json, type JsonObject } from '../../contract';
import type { Block, ValueType } from '../schema';
import { isKnown, isValues, mapOf, mapValues, unknown, type Path, type Value, type Values } from '../values';
import type { AttributePath, Dynamic } from './messages';
import { wireTypes, withOpenBlocks, withPlainBlocks } from './open-blocks';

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
export function decodeValues(dynamic: Dynamic, block?: Block): Values | undefined {
  const value = decodeValue(dynamic);
  if (!isValues(value)) return undefined;
  return block ? withPlainBlocks(block, value) : value;
}

/** For state, which holds no unknowns, and for provider blocks, whose unknown arguments count as unset. */
export function decodeKnown(dynamic: Dynamic, block?: Block): JsonObject {
  return mapValues(mapOf(decodeValues(dynamic, block)), (value) => (isKnown(value) ? value : null));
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
  const sent = block && isValues(values) ? withOpenBlocks(block, values) : values;
  return { msgpack: encoder.encode(toWire(sent, block && ['object', wireTypes(block)])) };
}

export function encodePath(path: Path): AttributePath {
  return { steps: path.map((step) => (typeof step === 'string' ? { name: step } : { index: step })) };
}
