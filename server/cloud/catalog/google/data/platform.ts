// Lookups that every project can answer.
import type { JsonObject } from '../../../../contract';
import { dataSource } from '../../../definition';
import { Dice } from '../../../dice';
import { filterEntries, firstOf, isBlank, listOf, mapOf, text } from '../../../values';
import { projectNumber, projectOf, regionOf, zoneOf } from '../account';

/** Bindings of the same role and condition are merged, and everything is in order. */
function bindingsOf(config: JsonObject): JsonObject[] {
  const blocks = listOf(config.binding).map((block) => mapOf(block));
  const groups = new Map<string, JsonObject>();
  for (const { role = null, condition: conditions, members } of blocks) {
    const condition = filterEntries(firstOf(conditions), (_, value) => !isBlank(value));
    const key = `${text(role)} ${JSON.stringify(condition)}`;
    const all = new Set([...listOf(groups.get(key)?.members), ...listOf(members)].map(text));
    groups.set(key, { ...(isBlank(condition) ? {} : { condition }), members: [...all].sort(), role });
  }
  return [...groups].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, binding]) => binding);
}

function auditConfigsOf(config: JsonObject): JsonObject[] {
  return listOf(config.audit_config).map((block) => ({
    auditLogConfigs: listOf(mapOf(block).audit_log_configs).map((entry) => {
      const { exempted_members: exempted, log_type: type } = mapOf(entry);
      return { ...(isBlank(exempted) ? {} : { exemptedMembers: listOf(exempted) }), logType: text(type) };
    }),
    service: text(mapOf(block).service),
  }));
}

export const platformLookups = [
  dataSource('google_iam_policy', (config) => {
    const policy = { auditConfigs: auditConfigsOf(config), bindings: bindingsOf(config) };
    const json = JSON.stringify(filterEntries(policy, (_, value) => value.length > 0));
    return { id: new Dice(json).digits('id', 10), policy_data: json };
  }),
  dataSource('google_client_config', (_, { settings }) => {
    const [project, region, zone] = [projectOf(settings), regionOf(settings), zoneOf(settings)];
    return {
      id: `projects/${project}/regions/${region}/zones/${zone}`,
      project,
      region,
      zone,
      access_token: 'sandbox-token',
      default_labels: mapOf(settings.default_labels),
    };
  }),
  dataSource('google_project', (config, { settings, all }) => {
    const id = text(config.project_id).replace('projects/', '') || projectOf(settings);
    const own = all('google_project').find(({ attributes }) => attributes.project_id === id);
    return (
      own?.attributes ?? { id: `projects/${id}`, project_id: id, name: id, number: String(projectNumber) }
    );
  }),
  dataSource('google_compute_zones', (config, { settings }) => {
    const [project, region] = [
      text(config.project) || projectOf(settings),
      text(config.region) || regionOf(settings),
    ];
    const letters = { 'us-central1': 'abcf', 'us-east1': 'bcd', 'europe-west1': 'bcd' }[region] ?? 'abc';
    const names = [...letters].map((letter) => `${region}-${letter}`);
    return { id: `projects/${project}/regions/${region}`, project, region, names };
  }),
];
