import { isJsonObject, type Json } from '../../contract';
import { parseAddress, unquote } from '../address';
import { cached } from '../collections';
import { scalarText } from '../numbers';
import { isVariableFile } from '../source/file-names';
import { childOf, keysOf } from '../values';
import { convertInside, QUOTED } from './encodings';
import { type Original, type StateResource, stateResources } from './original';

/** Whether a provider's schema marks a top-level attribute. A browser has no schemas. */
export type SchemaMarks = (resource: StateResource, attribute: string) => boolean;

export interface FoundSecrets {
  secrets: string[];
  /** Every address, key and file name. These are never changed. */
  names: string;
}

const PASSWORD = /(password|passwd|passphrase|private_key|client_secret|secret_key)$/i;
/** For what Terraform does not mark: older states, data sources and `provider` blocks. */
const SECRET_NAME =
  /(^|_)(password|passphrase|secret|token|credentials|(private|secret|access|api|primary|secondary)_key|secret_(string|binary|data)|connection_string|bcrypt_hash)$/i;
/** Such as `Allow`, `s3:GetObject` or a policy's version. */
const PLAIN_WORDS = /^([A-Za-z*:._ -]{1,24}|\d{4}-\d\d-\d\d)$/;

class Finder {
  readonly names = new Set<string>();
  /** For each marked text, the resources in which it is marked. */
  private readonly marked = new Map<string, Set<string>>();
  /** For each text that is shown in clear, the resources that show it. */
  private readonly clear = new Map<string, Set<string>>();
  private readonly certain = new Set<string>();

  constructor(private readonly code: string) {}

  mark(text: string, holder: string, isCertain: boolean): void {
    if (!/[\p{L}\p{N}]/u.test(text) || /^(true|false)$/.test(text) || scalarText(text) !== text) return;
    const isEncoded = convertInside(text, (inner, key) => {
      const isNamed = SECRET_NAME.test(key ?? '');
      // A document is marked as a whole for one value in it. The words that the code writes around that stay.
      const isScaffold =
        key !== undefined && !isNamed && PLAIN_WORDS.test(inner) && this.code.includes(`"${inner}"`);
      if (!isScaffold) this.mark(inner, holder, key === undefined ? isCertain : isNamed);
      return inner;
    });
    if (isEncoded !== undefined) return;
    cached(this.marked, text, () => new Set()).add(holder);
    if (isCertain) this.certain.add(text);
  }

  visit(value: Json | undefined, marks: Json | undefined, from: Holder, name = ''): void {
    const isMarked =
      marks === true || (from.byName === true && SECRET_NAME.test(name) && !isJsonObject(value));
    if (typeof value === 'string') {
      if (isMarked) this.mark(value, from.address, from.isCertain === true || PASSWORD.test(name));
      else if (from.isManaged) cached(this.clear, value, () => new Set()).add(from.address);
    }
    for (const key of keysOf(value)) {
      if (typeof key === 'string') this.names.add(key);
      const inner = marks === true || childOf(marks, key);
      this.visit(childOf(value, key), inner, from, typeof key === 'string' ? key : name);
    }
  }

  /** A bucket's name does not become a secret by being stored in a parameter, whose value is always marked. */
  secrets(): string[] {
    return [...this.marked]
      .filter(([text, holders]) => {
        const isShown = [...(this.clear.get(text) ?? [])].some((holder) => !holders.has(holder));
        return !this.names.has(text) && (this.certain.has(text) || !isShown);
      })
      .map(([text]) => text);
  }
}

interface Holder {
  address: string;
  isManaged?: boolean;
  /** What is marked here is a secret, wherever else it is shown. */
  isCertain?: boolean;
  byName?: boolean;
}

function constantsIn(expressions: Json | undefined): Json {
  if (Array.isArray(expressions)) return expressions.map(constantsIn);
  if (!isJsonObject(expressions) || 'references' in expressions) return null;
  if ('constant_value' in expressions) return expressions.constant_value ?? null;
  return Object.fromEntries(Object.entries(expressions).map(([name, inner]) => [name, constantsIn(inner)]));
}

function sensitiveVariables(code: string): string[] {
  return code
    .split(/^variable\s+/m)
    .slice(1)
    .filter((rest) => /\bsensitive\s*=\s*true/.test(rest.split(/^\S+ "|^\}/m)[0] ?? ''))
    .map((rest) => /[\w-]+/.exec(rest)?.[0] ?? '');
}

/** `texts` are the configuration's files, by path. */
export function findSecrets(
  { source, plan }: Original,
  texts: Map<string, string>,
  isMarkedBySchema?: SchemaMarks,
): FoundSecrets {
  const code = [...texts].flatMap(([path, text]) => (/\.(tf|tofu)$/.test(path) ? [text] : [])).join('\n');
  const finder = new Finder(code);
  function holder({ address, mode, type }: Pick<StateResource, 'address' | 'mode' | 'type'>): Holder {
    for (const { name, key = '' } of parseAddress(address)) {
      for (const word of [...name.split('.'), String(key)]) finder.names.add(word);
    }
    return { address, isManaged: mode === 'managed', isCertain: type.endsWith('_password') };
  }

  for (const resource of [...plan.resource_changes, ...plan.resource_drift]) {
    const { change } = resource;
    const from = { ...holder(resource), byName: change.after_sensitive === undefined };
    finder.visit(change.before, change.before_sensitive, from);
    finder.visit(change.after, change.after_sensitive, from);
  }
  for (const resource of stateResources(plan)) {
    const from = { ...holder(resource), byName: source === 'state' || resource.mode === 'data' };
    for (const name of keysOf(resource.values).map(String)) {
      const isMarked = isMarkedBySchema?.(resource, name) === true || (from.isCertain && name === 'result');
      finder.names.add(name);
      finder.visit(
        childOf(resource.values, name),
        isMarked || childOf(resource.sensitive_values, name),
        from,
        name,
      );
    }
  }
  for (const [address, change] of Object.entries(plan.output_changes)) {
    finder.visit(change.before, change.before_sensitive, { address }, address);
    finder.visit(change.after, change.after_sensitive, { address }, address);
  }
  for (const [address, { value, sensitive }] of Object.entries(plan.prior_state?.values?.outputs ?? {})) {
    finder.visit(value, sensitive, { address }, address);
  }
  for (const [address, { expressions }] of Object.entries(plan.configuration?.provider_config ?? {})) {
    finder.visit(constantsIn(expressions), false, { address, byName: true });
  }

  const declared = plan.configuration?.root_module?.variables ?? {};
  const sensitive = new Set(sensitiveVariables(code));
  for (const [name, { value }] of Object.entries(plan.variables ?? {})) {
    const isMarked = declared[name]?.sensitive === true;
    const from = { address: `var.${name}`, isCertain: isMarked, byName: true };
    finder.names.add(name);
    finder.visit([value ?? null, declared[name]?.default ?? null], isMarked, from, name);
  }
  // Another environment's variable file has secrets that this plan knows nothing of.
  for (const [path, text] of texts) {
    finder.names.add(path);
    if (!isVariableFile(path)) continue;
    for (const [, name = '', quoted = ''] of text.matchAll(
      new RegExp(`^\\s*"?([\\w-]+)"?\\s*[=:]\\s*(${QUOTED.source})`, 'gm'),
    )) {
      if (sensitive.has(name) || PASSWORD.test(name)) finder.mark(unquote(quoted), path, true);
    }
  }
  return { secrets: finder.secrets(), names: [...finder.names].join('\n') };
}
