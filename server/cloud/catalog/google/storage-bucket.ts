import { resource } from '../../definition';
import { text } from '../../values';
import { bucketContents, emptyUnlessForced, matching, whenSwitchedOff } from '../rules';
import { isCleared } from '../same-value';
import { projectNumber } from './account';

export const storageBucket = resource('google_storage_bucket', {
  id: (values) => text(values.name),
  importIds: ({ project, name }) => [`${text(project)}/${text(name)}`],
  computed: ({ name }, { now }) => ({
    url: `gs://${text(name)}`,
    self_link: `https://www.googleapis.com/storage/v1/b/${text(name)}`,
    project_number: projectNumber,
    public_access_prevention: 'inherited',
    time_created: now,
    updated: now,
    soft_delete_policy: [{ effective_time: now, retention_duration_seconds: 604800 }],
  }),
  unique: { code: 'conflict' },
  protect: emptyUnlessForced('bucketNotEmpty'),
  contents: bucketContents,
  stateOnly: ['force_destroy'],
  validate: {
    name: matching(
      /^[a-z\d][a-z\d_.-]{1,220}[a-z\d]$/,
      'lower-case letters, digits, dots, hyphens and underscores',
    ),
  },
  normalize: { location: (location) => text(location).toUpperCase() },
  clearedWhenUnset: ['lifecycle_rule.condition.with_state'],
  suppress: {
    'website.main_page_suffix': isCleared,
    'website.not_found_page': isCleared,
  },
  replacesWhen: {
    'retention_policy.is_locked': whenSwitchedOff,
  },
});
