// Lookups that find either the account's own object or one that AWS publishes.
import type { JsonObject } from '../../../../contract';
import { timeAt } from '../../../clock';
import { dataSource, type Lookup, NotFound } from '../../../definition';
import { Dice } from '../../../dice';
import { Guesser } from '../../../generic/guess';
import { emptyPolicy } from '../../../generic/shapes';
import { text } from '../../../values';
import { account, arn, ec2Id } from '../account';
import { naming } from '../naming';
import { standInSecret } from './kms-secrets';

function publicParameter(name: string, dice: Dice): string {
  const image = ec2Id('ami', dice);
  if (/(release|image)_version$/.test(name)) return '1.33.5-20251118';
  return name.endsWith('/recommended')
    ? JSON.stringify({ image_id: image, image_name: 'recommended' })
    : image;
}

/** One root often hands its ids to another through parameters, whose names then say what they hold. */
function ownParameter(name: string, lookup: Lookup): string {
  const key = name.toLowerCase().replace(/[^a-z\d]+/g, '_');
  const [, noun, plural] = /_(id|arn|cidr|cidr_block|subnet)(s?)$/.exec(`_${key}`) ?? [];
  if (!noun) return 'stand-in';
  const subject = { type: 'aws_ssm_parameter', block: { attributes: {}, blocks: {} } };
  const guesser = new Guesser(subject, naming, {}, { ...lookup, dice: new Dice(name), now: timeAt(0) });
  const value = guesser.any({
    key,
    path: key,
    type: plural ? ['list', 'string'] : 'string',
    optional: false,
    siblings: {},
  });
  return Array.isArray(value) ? value.map(text).join(',') : text(value);
}

export const publishedLookups = [
  dataSource('aws_ssm_parameter', ({ name }, lookup) => {
    const own = lookup
      .all('aws_ssm_parameter')
      .find(({ attributes }) => [attributes.name, attributes.arn].includes(name));
    if (own) {
      const { value, insecure_value: plain, type } = own.attributes;
      const held = text(value) || text(plain);
      return { ...own.attributes, value: held, insecure_value: type === 'SecureString' ? null : held };
    }
    const isPublic = text(name).startsWith('/aws/service/');
    const value = isPublic
      ? publicParameter(text(name), new Dice(`${lookup.scope} ${text(name)}`))
      : ownParameter(text(name), lookup);
    const path = `parameter/${text(name).replace(/^\//, '')}`;
    throw new NotFound(`ParameterNotFound: there is no parameter ${text(name)}.`, {
      value,
      insecure_value: value,
      type: 'String',
      arn: arn('ssm', lookup, path),
    });
  }),
  dataSource('aws_iam_policy', (config, { all }) => {
    const key = config.arn ? 'arn' : 'name';
    const own = all('aws_iam_policy').find(({ attributes }) => attributes[key] === config[key]);
    if (own) return own.attributes;
    const name = text(config[key]).replace(/.*\//, '');
    const owner = /^(AWS|Amazon|CloudWatch)|Access$/.test(name) ? 'aws' : account;
    const id = text(config.arn) || `arn:aws:iam::${owner}:policy/${name}`;
    throw new NotFound(`no matching IAM policy found: ${name}`, {
      id,
      arn: id,
      name,
      path: '/',
      policy: emptyPolicy,
    });
  }),
  dataSource('aws_secretsmanager_secret_version', ({ secret_id: wanted }, { all }): JsonObject => {
    const secret = all('aws_secretsmanager_secret').find(({ id, name }) => id === wanted || name === wanted);
    const names = [wanted, secret?.id, secret?.name];
    const version = all('aws_secretsmanager_secret_version').findLast(({ attributes }) =>
      names.includes(attributes.secret_id),
    );
    if (version) return version.attributes;
    throw new NotFound(`ResourceNotFoundException: the secret ${text(wanted)} has no version.`, {
      secret_string: standInSecret,
      secret_binary: '',
    });
  }),
];
