import { decodeText, isJsonObject, type Json } from '../../contract';
import { toHcl, unquote } from '../address';
import { cached } from '../collections';
import type { Plan } from '../plan-json';
import { QUOTED } from './encodings';
import { findSecrets, type SchemaMarks } from './find-secrets';
import type { Original } from './original';
import { StandIns } from './stand-ins';

export interface WithoutSecrets {
  original: Original;
  /** A file that holds no secret is the same object as before. */
  files: Map<string, Uint8Array>;
  standIns: string[];
}

/** The fields of a plan that hold values. Everything else in it is a name. */
const VALUE_FIELDS = new Set([
  'before',
  'after',
  'value',
  'values',
  'importing',
  'constant_value',
  'default',
]);
/** A quoted value, with what leads up to it. A block's label follows none of these signs. */
const LITERAL = new RegExp(
  `(\\b(?:source|version|required_version|alias)\\s*)?([=:,[(?]\\s*)(${QUOTED.source})`,
  'g',
);
const WRITTEN_BY_TERRAFORM = /(^|\/)\.terraform(\.lock\.hcl|\/environment|\/modules\/modules\.json)$/;

function mapChildren(value: Json, convert: (inner: Json, key: string) => Json): Json {
  if (Array.isArray(value)) return value.map((item) => convert(item, ''));
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, convert(inner, key)]));
}

function inPlan(plan: Plan, standIns: StandIns): Plan {
  const known = new Map<string, string>();
  const inValue = (value: Json): Json =>
    typeof value === 'string'
      ? cached(known, value, () => standIns.inValue(value))
      : mapChildren(value, inValue);
  const inStructure = (part: Json): Json =>
    mapChildren(part, (inner, key) => {
      const isState = key === 'values' && isJsonObject(inner) && 'root_module' in inner;
      return VALUE_FIELDS.has(key) && !isState ? inValue(inner) : inStructure(inner);
    });
  return inStructure(plan as Json) as Plan;
}

function inFile(path: string, text: string, standIns: StandIns): string {
  if (!/\.(tf|tofu|tfvars|json|ya?ml)$/.test(path)) {
    const content = text.trim();
    const whole = standIns.inValue(text);
    return whole === text ? text.replace(content, () => standIns.inValue(content)) : whole;
  }
  const write = /\.(tf|tofu|tfvars)$/.test(path) ? toHcl : JSON.stringify;
  const withLiterals = text.replace(
    LITERAL,
    (whole, pin: string | undefined, lead: string, quoted: string) => {
      if (pin || /(?<![$%])[$%]\{/.test(quoted)) return whole;
      const value = unquote(quoted);
      const replaced = standIns.inValue(value);
      return replaced === value ? whole : lead + write(replaced);
    },
  );
  return standIns.inText(withLiterals);
}

/** Replaces each sensitive text with a random one of the same form, in the plan and in the code alike. */
export function replaceSecrets(
  original: Original,
  files: ReadonlyMap<string, Uint8Array>,
  isMarkedBySchema?: SchemaMarks,
): WithoutSecrets {
  const texts = new Map<string, string>();
  for (const [path, bytes] of files) {
    const { text, problem } = decodeText(bytes);
    if (!problem && !WRITTEN_BY_TERRAFORM.test(path)) texts.set(path, text);
  }
  const { secrets, names } = findSecrets(original, texts, isMarkedBySchema);
  const code = [...texts].filter(([path]) => !/\.tfvars/.test(path));
  const words = new Set(code.flatMap(([, text]) => text.match(/[\p{L}\p{N}]+/gu) ?? []));
  const standIns = new StandIns(secrets, names, words);
  const replaced = new Map(files);
  for (const [path, text] of texts) {
    const next = inFile(path, text, standIns);
    if (next !== text) replaced.set(path, new TextEncoder().encode(next));
  }
  const plan = inPlan(original.plan, standIns);
  return { original: { ...original, plan }, files: replaced, standIns: standIns.made };
}
