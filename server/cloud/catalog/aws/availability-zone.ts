import type { Json, JsonObject } from '../../../contract';
import { CloudError, type Lookup, type PublishedModel } from '../../definition';
import { text } from '../../values';

const zoneLetters: Record<string, string> = {
  'us-east-1': 'abcdef',
  'us-west-1': 'ac',
  'us-west-2': 'abcd',
  'ap-northeast-1': 'acd',
  'ap-northeast-2': 'abcd',
  'ca-central-1': 'abd',
};

/** us-east-1 is use1, and ap-southeast-2 is apse2. */
function shortRegion(region: string): string {
  return region.replace(/(n)orth|(s)outh|(e)ast|(w)est|(c)entral|-/g, '$1$2$3$4$5');
}

function zoneDetails(name: string, region: string, zoneNumber: number): JsonObject {
  const suffix = name.slice(region.length);
  const isLocal = suffix.startsWith('-');
  const group = isLocal ? name.slice(0, -1) : `${region}-zg-1`;
  return {
    state: 'available',
    zone_id: `${shortRegion(region)}${isLocal ? suffix.replace(/-(\d+).$/, '$1') : ''}-az${zoneNumber}`,
    zone_type: isLocal ? 'local-zone' : 'availability-zone',
    opt_in_status: isLocal ? 'opted-in' : 'opt-in-not-required',
    group_name: group,
  };
}

/** The zones that a region starts with. */
export function zonesOf(region: string): JsonObject[] {
  return [...(zoneLetters[region] ?? 'abc')].map((letter, index) => {
    const name = region + letter;
    return { id: name, name, region, ...zoneDetails(name, region, index + 1) };
  });
}

const chosen = ['id', 'region', 'state', 'zone_id', 'zone_type', 'opt_in_status', 'group_name'];

/** Terraform cannot make one. An outside change can, as when a region grows or a Local Zone is switched on. */
export const availabilityZone: PublishedModel = {
  type: 'aws_availability_zone',
  block: () => ({
    attributes: {
      name: { type: 'string', required: true },
      ...Object.fromEntries(chosen.map((key) => [key, { type: 'string', optional: true, computed: true }])),
    },
    blocks: {},
  }),
  behaviour: () => ({
    id: (values) => text(values.name),
    computed: (values, { all }) =>
      zoneDetails(text(values.name), text(values.region), all('aws_availability_zone').length + 1),
    check({ name, region }) {
      if (text(name).startsWith(text(region))) return;
      throw new CloudError(
        'InvalidParameterValue',
        `"${text(name)}" is not in ${text(region)}. Set region too.`,
      );
    },
    builtIn: zonesOf,
  }),
};

export function zonesIn(lookup: Lookup): JsonObject[] {
  return lookup
    .all('aws_availability_zone')
    .map(({ attributes }) => attributes)
    .sort((a, b) => (text(a.name) < text(b.name) ? -1 : 1));
}

/** The zone of that name or id, or the region's first ordinary zone when none is asked for. */
export function zoneFor(wanted: Json | undefined, lookup: Lookup): JsonObject {
  const zones = zonesIn(lookup);
  const zone = zones.find(({ name, zone_id, zone_type }) =>
    wanted ? name === wanted || zone_id === wanted : zone_type === 'availability-zone',
  );
  if (zone) return zone;
  // People's own code often leaves the region to the environment, and real accounts differ in their zones.
  const [, region] = /^([a-z]{2}-[a-z-]+-\d)(?:-[a-z\d-]+)?[a-z]$/.exec(text(wanted)) ?? [];
  if (lookup.standIns && region && (region === lookup.scope || !lookup.settings.region)) {
    lookup.warn(
      'Assumed to exist in your real account',
      `Planlab's sandbox cloud has no zone ${text(wanted)} in ${lookup.scope}.`,
    );
    return { name: text(wanted), ...zoneDetails(text(wanted), region, zones.length + 1) };
  }
  const names = zones.map(({ name }) => text(name)).join(', ');
  throw new CloudError(
    'InvalidParameterValue',
    `"${text(wanted)}" is not one of this region's zones: ${names}.`,
  );
}
