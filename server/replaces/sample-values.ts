import type { Attribute, ValueType } from '../cloud';

type Which = 0 | 1;

/** Text of the form that an argument's name suggests. The first that matches is used. */
const forms: [name: RegExp, before: string, after: string][] = [
  [/ipv6.*cidr|ipv6.*range/, '2600:1f18:1:100::/64', '2600:1f18:1:200::/64'],
  [/cidr|address_(space|prefix)|ip_range/, '10.0.1.0/24', '10.0.2.0/24'],
  [/(^|_)ip(_address)?(e?s)?$/, '10.0.1.10', '10.0.1.20'],
  [/(^|_)arns?$/, 'arn:aws:iam::123456789012:role/before', 'arn:aws:iam::123456789012:role/after'],
  [/(^|_)policy$/, '{\\"Id\\":\\"before\\"}', '{\\"Id\\":\\"after\\"}'],
  [/^availability_zones?$/, 'us-east-1a', 'us-east-1b'],
  [
    /^(tenant|object|principal|client)_id$/,
    '00000000-0000-4000-8000-000000000001',
    '00000000-0000-4000-8000-000000000002',
  ],
];
const places: Record<string, Record<string, [string, string]>> = {
  aws: { region: ['us-east-1', 'eu-west-1'] },
  azurerm: { location: ['westeurope', 'northeurope'] },
  google: {
    region: ['us-central1', 'europe-west1'],
    location: ['us-central1', 'europe-west1'],
    zone: ['us-central1-a', 'us-central1-b'],
  },
};

/** One of two made-up HCL expressions for an argument. */
export function sampleOf(provider: string, name: string, type: ValueType, which: Which): string {
  if (type === 'bool') return which === 0 ? 'false' : 'true';
  if (type === 'number') return which === 0 ? '20' : '40';
  if (typeof type === 'string') {
    const pair = places[provider]?.[name] ?? forms.find(([pattern]) => pattern.test(name))?.slice(1);
    return `"${String((pair ?? ['before', 'after'])[which])}"`;
  }
  if (type[0] === 'object') {
    const fields = Object.entries(type[1]).map(
      ([field, inner]) => `${field} = ${sampleOf(provider, field, inner, which)}`,
    );
    return `{ ${fields.join(', ')} }`;
  }
  const element = sampleOf(provider, name, type[1], which);
  return type[0] === 'map' ? `{ example = ${element} }` : `[${element}]`;
}

/** A value before and after. Where only some changes replace, it is one of those. Undefined leaves it unset. */
export function sampleChange(
  provider: string,
  name: string,
  { type, replacesOn = [], required }: Attribute,
): [string | undefined, string | undefined] {
  const [first, second] = [sampleOf(provider, name, type, 0), sampleOf(provider, name, type, 1)];
  if (replacesOn.includes('decrease') || replacesOn.includes('off')) return [second, first];
  if (required || replacesOn.includes('change')) return [first, second];
  if (replacesOn.includes('unset')) return [first, undefined];
  return [replacesOn.includes('set') ? undefined : first, second];
}
