import { dataSource } from '../../../definition';
import { listOf, text } from '../../../values';
import { zonesIn } from '../availability-zone';
import { passesFilters } from '../filters';

export const availabilityZonesLookup = dataSource('aws_availability_zones', (config, lookup) => {
  const zones = zonesIn(lookup).filter(
    (zone) =>
      passesFilters(zone, config) &&
      (!config.state || config.state === zone.state) &&
      !listOf(config.exclude_names).includes(text(zone.name)) &&
      !listOf(config.exclude_zone_ids).includes(text(zone.zone_id)),
  );
  return {
    id: text(lookup.scope),
    region: text(lookup.scope),
    names: zones.map((zone) => text(zone.name)),
    zone_ids: zones.map((zone) => text(zone.zone_id)),
    group_names: [...new Set(zones.map((zone) => text(zone.group_name)))],
  };
});
