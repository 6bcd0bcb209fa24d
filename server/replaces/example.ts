// A configuration of one object, before and after a change to one argument.
import { type Block, isNewest, type Pack } from '../cloud';
import { type TryChangeRequest, UserError } from '../contract';
import { ancestorsOf, type Body, renderBlock, renderResource, specimens } from '../practice';
import { sampleChange, sampleOf } from './sample-values';
import { type Field, fieldsOf, noSuchArgument, packsFor } from './table';

export interface ChangeExample {
  before: string;
  after: string;
}

type Setting = string | Body | undefined;

/** Adds made-up values for whatever is required and missing, and drops what this version does not have. */
function completed(provider: string, block: Block, body: Body = {}): Body {
  const whole: Body = {};
  for (const [name, { required, type }] of Object.entries(block.attributes)) {
    const value = body[name] ?? (required ? sampleOf(provider, name, type, 0) : undefined);
    if (value !== undefined) whole[name] = value;
  }
  for (const [name, { min, block: inner }] of Object.entries(block.blocks)) {
    const given = body[name];
    if (min || typeof given === 'object')
      whole[name] = completed(provider, inner, typeof given === 'object' ? given : {});
  }
  return whole;
}

function valueAt(body: Body, name: string): Setting {
  return name
    .split('.')
    .reduce<Setting>((part, step) => (typeof part === 'object' ? part[step] : undefined), body);
}

function withSetting(body: Body, [step = '', ...rest]: string[], value: Setting): Body {
  const { [step]: held, ...others } = body;
  const next = rest.length === 0 ? value : withSetting(typeof held === 'object' ? held : {}, rest, value);
  return next === undefined ? others : { ...body, [step]: next };
}

function header({ provider, version }: Pack): string {
  const pin = `${provider} = { source = "hashicorp/${provider}", version = "${version}" }`;
  const settings: Body = provider === 'azurerm' ? { features: {} } : {};
  return `terraform {\n  required_providers {\n    ${pin}\n  }\n}\n\n${renderBlock(`provider "${provider}"`, settings)}`;
}

/** The type's first argument stands for a block, since adding an empty one often changes nothing. */
function attributeFor(fields: Map<string, Field>, name: string): string {
  const inside = [...fields].filter(([other, field]) => other.startsWith(`${name}.`) && 'type' in field);
  return (inside.find(([, { replaces }]) => replaces) ?? inside[0])?.[0] ?? name;
}

export function changeExample(type: string, { argument, version }: TryChangeRequest): ChangeExample {
  const packs = packsFor(type);
  const has = (pack: Pack): boolean =>
    new Map(fieldsOf(pack.facts('resource', type)?.block ?? empty)).has(argument);
  const pack = packs.find((one) => (version ?? one.version) === one.version && has(one));
  if (!pack && version !== undefined && packs.some(has))
    throw new UserError(`The sandbox has no version ${version} of ${type} with that argument.`, 'not-found');
  if (!pack) throw noSuchArgument(type, argument);
  const provider = type.replace(/_.*/, '');
  const blockOf = (name: string): Block => pack.facts('resource', name)?.block ?? empty;
  const fields = new Map(fieldsOf(blockOf(type)));
  // The cloud checks modelled types, so these start from an object that is known to pass.
  const specimen = specimens.find((one) => one.type === type);
  const base = completed(provider, blockOf(type), specimen?.body);

  function change(name: string): [name: string, before: Setting, after: Setting] {
    const field = fields.get(name);
    const held = valueAt(base, name);
    if (!field || 'block' in field) {
      const inner = attributeFor(fields, name);
      if (inner === name) return [name, undefined, {}];
      if (held) return change(inner);
      return [name, undefined, withSetting({}, inner.slice(name.length + 1).split('.'), change(inner)[2])];
    }
    const [edit] = [(isNewest(pack as Pack) && specimen?.edits[name]) || []].flat();
    if (edit !== undefined) return [name, held, edit];
    const [before, after] = sampleChange(provider, name.replace(/.*\./, ''), field);
    return [name, specimen && held && held !== after ? held : before, after];
  }

  const [name, before, after] = change(argument);
  const parents = (specimen ? ancestorsOf(specimen) : []).map((one) =>
    renderResource({ ...one, body: completed(provider, blockOf(one.type), one.body) }),
  );
  const render = (value: Setting): string => {
    const body = completed(provider, blockOf(type), withSetting(base, name.split('.'), value));
    const own = pack.provider === provider ? body : { provider: pack.provider, ...body };
    return `${[header(pack), ...parents, renderResource({ type, label: specimen?.label ?? 'example', body: own })].join('\n\n')}\n`;
  };
  return { before: render(before), after: render(after) };
}

const empty: Block = { attributes: {}, blocks: {} };
