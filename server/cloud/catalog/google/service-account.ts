import type { JsonObject } from '../../../contract';
import { resource } from '../../definition';
import { text, type Values } from '../../values';
import { matching } from '../rules';

function addresses({ account_id: account, project }: Values): JsonObject {
  const email = `${text(account)}@${text(project)}.iam.gserviceaccount.com`;
  return { email, member: `serviceAccount:${email}` };
}

export const serviceAccount = resource('google_service_account', {
  id: (values) => `projects/${text(values.project)}/serviceAccounts/${text(addresses(values).email)}`,
  nameFrom: 'account_id',
  importIds: ({ project, email }) => [text(email), `${text(project)}/${text(email)}`],
  computed: (values, { dice }) => ({
    ...addresses(values),
    name: text(values.id),
    unique_id: `1${dice.digits('id', 20)}`,
  }),
  unique: { code: 'alreadyExists' },
  contents: (_, dice) => [
    { count: dice.between('keys', 2, 4), what: 'keys in use' },
    { count: dice.between('grants', 3, 14), what: 'role grants' },
  ],
  stateOnly: ['create_ignore_already_exists'],
  validate: {
    account_id: matching(/^[a-z][a-z\d-]{4,28}[a-z\d]$/, '6 to 30 lower-case letters, digits and hyphens'),
  },
  // The provider works the address out while planning.
  plan: (planned, { prior }) =>
    !prior && text(planned.account_id) && text(planned.project) ? addresses(planned) : {},
});
