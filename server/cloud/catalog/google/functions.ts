import { PlanError, type ProviderFunction } from '../../definition';

function finding(what: string, pattern: RegExp): ProviderFunction {
  return {
    parameters: ['id'],
    returns: 'string',
    call(id) {
      const found = pattern.exec(id)?.[1];
      if (found === undefined) throw new PlanError(`"${id}" does not hold a ${what}.`);
      return found;
    },
  };
}

export const functions: Record<string, ProviderFunction> = {
  location_from_id: finding('location', /locations\/([^/]+)\//),
  name_from_id: finding('name', /\/([^/]+)$/),
  project_from_id: finding('project', /projects\/([^/]+)\//),
  region_from_id: finding('region', /regions\/([^/]+)\//),
  region_from_zone: finding('zone', /^(.+)-[a-z]$/),
  zone_from_id: finding('zone', /zones\/([^/]+)\//),
};
