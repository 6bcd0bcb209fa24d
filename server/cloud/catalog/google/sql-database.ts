import { resource } from '../../definition';
import { holding } from '../rules';

export const sqlDatabase = resource('google_sql_database', {
  forms: { id: 'projects/{project}/instances/{instance}/databases/{name}' },
  unique: { code: 'alreadyExists' },
  references: {
    instance: { type: 'google_sql_database_instance', missing: 'instanceDoesNotExist', parent: true },
  },
  contents: holding('rows', 200_000, 4_000_000),
});
