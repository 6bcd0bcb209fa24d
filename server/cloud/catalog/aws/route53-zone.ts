import { resource } from '../../definition';
import { text } from '../../values';
import { emptyUnlessForced } from '../rules';
import { identifiedBy } from '../same-value';
import { defaultRegion } from './account';

export const route53Zone = resource('aws_route53_zone', ({ block }) => ({
  id: (_, { dice }) => `Z0${dice.characters('id', 19)}`,
  computed({ id }, { dice, settings }) {
    const servers = ['com', 'net', 'org', 'co.uk'].map(
      (domain) => `ns-${dice.between(domain, 1, 2047)}.awsdns-${dice.digits(domain, 2)}.${domain}`,
    );
    return {
      arn: `arn:aws:route53:::hostedzone/${text(id)}`,
      zone_id: text(id),
      name_servers: servers.toSorted(),
      primary_name_server: text(servers[0]),
      vpc: [{ vpc_region: text(settings.region) || defaultRegion }],
    };
  },
  protect: emptyUnlessForced('HostedZoneNotEmpty'),
  contents: (values, dice) =>
    values.force_destroy ? [{ count: dice.between('records', 12, 140), what: 'DNS records' }] : [],
  stateOnly: ['force_destroy'],
  normalize: {
    name: (name) =>
      text(name)
        .toLowerCase()
        .replace(/(?<=.)\.$/, ''),
  },
  suppress: {
    ...identifiedBy(block, 'vpc', ['vpc_id']),
  },
}));
