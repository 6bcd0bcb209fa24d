import {
  collectionOf,
  ending,
  endingsOf,
  fixedValues,
  type Naming,
  type Subject,
} from '../../generic/naming';
import { text } from '../../values';
import { computeApi, projectNumber, projectOf, regionOf, zoneOf } from './account';

function termsOf({
  values,
  name,
  context: { settings },
}: Subject): Record<'name' | 'project' | 'region' | 'zone' | 'location' | 'number', string> {
  return {
    name,
    project: text(values.project) || projectOf(settings),
    region: text(values.region) || regionOf(settings),
    zone: text(values.zone) || zoneOf(settings),
    location: text(values.location) || text(values.region) || regionOf(settings),
    number: String(projectNumber),
  };
}

function placeOf(subject: Subject): string {
  const { project, region, zone, location } = termsOf(subject);
  const { attributes } = subject.block;
  const inProject = `projects/${project}`;
  if (!subject.type.startsWith('google_compute_')) {
    return attributes.location || attributes.region ? `${inProject}/locations/${location}` : inProject;
  }
  if (attributes.zone) return `${inProject}/zones/${zone}`;
  const isRegional = attributes.region && subject.type !== 'google_compute_instance_template';
  return `${inProject}/${isRegional ? `regions/${region}` : 'global'}`;
}

function idOf(subject: Subject): string {
  const { type, values, name } = subject;
  if (/_iam_(member|binding|policy|audit_config)$/.test(type)) return fixedValues(subject).join('/');
  const nouns = endingsOf(type);
  const isCompute = type.startsWith('google_compute_');
  const noun = (isCompute ? nouns[1]?.replace(/^(region|global)_/, '') : nouns.at(-1)) ?? '';
  const parent = [values.parent, ...(isCompute ? [] : fixedValues(subject))]
    .map(text)
    .find((value) => /^(projects|organizations|folders)\//.test(value));
  return `${parent ?? placeOf(subject)}/${collectionOf(noun)}/${name.replace(/.*\//, '')}`;
}

function serviceAgent({ type }: Subject): string {
  return `service-${projectNumber}@gcp-sa-${type.split('_')[1]}.iam.gserviceaccount.com`;
}

export const naming: Naming = {
  id: idOf,
  terms: termsOf,
  forms: {
    google_bigquery_connection: { name: '{id}' },
    google_cloud_run_service: { 'status.url': 'https://{name}-{#10}-uc.a.run.app' },
    google_cloud_run_v2_service: { uri: 'https://{name}-{#10}-uc.a.run.app' },
    google_compute_image: { id: 'projects/{project}/global/images/{name}' },
    google_container_engine_versions: Object.fromEntries(
      ['default', 'latest'].flatMap((which) =>
        ['RAPID', 'REGULAR', 'STABLE'].map((channel) => [
          `release_channel_${which}_version.${channel}`,
          '1.33.5-gke.1',
        ]),
      ),
    ),
    google_folder: { id: 'folders/{number}', name: '{id}', folder_id: '{number}' },
    google_project: { id: 'projects/{project_id}' },
    google_project_service: { id: '{project}/{service}' },
    google_service_account: {
      id: 'projects/{project}/serviceAccounts/{email}',
      name: '{id}',
      email: '{account_id}@{project}.iam.gserviceaccount.com',
      member: 'serviceAccount:{email}',
    },
    google_service_account_key: { private_key: Buffer.from('{"type":"service_account"}').toString('base64') },
    google_storage_bucket: { id: '{name}', url: 'gs://{name}' },
    google_storage_bucket_object: { id: '{bucket}-{name}', output_name: '{name}' },
    google_tags_tag_key: { id: 'tagKeys/{name}', name: '{#12}', namespaced_name: '{project}/{short_name}' },
    google_tags_tag_value: { id: 'tagValues/{name}', name: '{#12}' },
  },
  shapes: [
    [/^name$/, ({ values }) => text(values.id)],
    [
      /^self_link/,
      ({ type, values }) =>
        `${type.startsWith('google_compute_') ? computeApi : `https://${type.split('_')[1]}.googleapis.com/v1`}/${text(values.id)}`,
    ],
    [ending('project|project_id'), (field) => termsOf(field).project],
    [ending('project_number'), () => String(projectNumber)],
    [ending('region'), (field) => termsOf(field).region],
    [ending('location'), (field) => termsOf(field).location],
    [
      ending('zone'),
      (field) => (field.index === 0 ? termsOf(field).zone : `${termsOf(field).region}-${'abc'[field.index]}`),
    ],
    [
      ending('network'),
      (field) => `${computeApi}/projects/${termsOf(field).project}/global/networks/default`,
    ],
    [
      ending('instance_group|instance_group_url'),
      (field) => `${computeApi}/${placeOf(field)}/instanceGroups/${field.name}`,
    ],
    [ending('member|writer_identity'), (field) => `serviceAccount:${serviceAgent(field)}`],
    [ending('email|email_address|service_account|service_account_id'), serviceAgent],
  ],
};
