import { CloudError, resource } from '../../definition';
import { text } from '../../values';

export const route53Record = resource('aws_route53_record', {
  id: ({ zone_id: zone, name, type, set_identifier: set }) =>
    [zone, name, type, set].map(text).filter(Boolean).join('_'),
  computed({ name }, { referenced }) {
    const [own, zone] = [text(name), text(referenced('zone_id')?.name)].map((host) =>
      host.replace(/\.$/, ''),
    );
    return { fqdn: (own?.endsWith(zone ?? '') ? [own] : [own, zone]).filter(Boolean).join('.') };
  },
  // Two resources may manage one record, if the later is allowed to overwrite it.
  unique: undefined,
  check({ id, allow_overwrite: overwrites }, { all }) {
    if (overwrites === true || all('aws_route53_record').every((other) => other.id !== id)) return;
    throw new CloudError(
      'InvalidChangeBatch',
      'the record exists. Import it, or set allow_overwrite = true.',
    );
  },
  references: { zone_id: { type: 'aws_route53_zone', missing: 'NoSuchHostedZone', parent: true } },
  stateOnly: ['allow_overwrite'],
});
