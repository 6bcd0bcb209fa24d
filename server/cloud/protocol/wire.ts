import { Decoder, Encoder, ExtData, ExtensionCodec } from '@msgpack/msgpack';
import type { JsonObject } from '../../contract';
import { isKnown, isValues, mapOf, mapValues, unknown, type Path, type Value, type Values } from '../values';
import type { AttributePath, Dynamic } from './messages';

// Extension 0 is a plain unknown. Extension 12 adds what is known about it, which the real providers ignore.
const extensionCodec = new ExtensionCodec();
for (const type of [0, 12]) extensionCodec.register({ type, encode: () => null, decode: () => unknown });
const decoder = new Decoder({ extensionCodec });
const encoder = new Encoder();
const wireUnknown = new ExtData(0, new Uint8Array(1));

/** An object's values, or undefined where Terraform sends null for "no object". */
export function decodeValues({ msgpack }: Dynamic): Values | undefined {
  const value = decoder.decode(msgpack) as Value;
  return isValues(value) ? value : undefined;
}

/** For state, which holds no unknowns, and for provider blocks, whose unknown arguments count as unset. */
export function decodeKnown(dynamic: Dynamic): JsonObject {
  return mapValues(mapOf(decodeValues(dynamic)), (value) => (isKnown(value) ? value : null));
}

function toWire(value: Value): unknown {
  if (value === unknown) return wireUnknown;
  if (Array.isArray(value)) return value.map(toWire);
  return isValues(value) ? mapValues(value, toWire) : value;
}

export function encodeValues(values: Values | null): Dynamic {
  return { msgpack: encoder.encode(toWire(values)) };
}

export function encodePath(path: Path): AttributePath {
  return { steps: path.map((step) => (typeof step === 'string' ? { name: step } : { index: step })) };
}
