import { CloudError, resource } from '../../definition';
import { describe } from '../../references';
import { holding } from '../rules';

export const bigqueryDataset = resource('google_bigquery_dataset', {
  forms: { id: 'projects/{project}/datasets/{dataset_id}' },
  unique: { code: 'duplicate' },
  protect({ delete_contents_on_destroy: isForced }, _, { children: [table] }) {
    if (isForced === true || !table) return;
    throw new CloudError(
      'resourceInUse',
      `it holds ${describe(table)}. Apply delete_contents_on_destroy = true first.`,
    );
  },
  stateOnly: ['delete_contents_on_destroy'],
});

export const bigqueryTable = resource('google_bigquery_table', {
  forms: { id: 'projects/{project}/datasets/{dataset_id}/tables/{table_id}', type: 'TABLE' },
  unique: { code: 'duplicate' },
  references: {
    dataset_id: {
      type: 'google_bigquery_dataset',
      by: ['dataset_id'],
      sharing: ['project'],
      missing: 'notFound',
      parent: true,
    },
  },
  contents: holding('rows', 1_000_000, 900_000_000),
  stateOnly: ['deletion_protection'],
});
