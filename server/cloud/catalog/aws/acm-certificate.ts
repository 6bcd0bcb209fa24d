import { resource } from '../../definition';
import { Dice } from '../../dice';
import { isKnown, listOf, text, unknown, type Value, type Values } from '../../values';
import { knownByArn } from './forms';

function withOwnDomain({ domain_name: domain, subject_alternative_names: others }: Values): Value[] {
  return [...new Set<Value>([domain ?? null, ...listOf(others)])];
}

export const acmCertificate = resource('aws_acm_certificate', {
  forms: { ...knownByArn('acm', 'certificate/{uuid}'), status: 'ISSUED', type: 'AMAZON_ISSUED' },
  computed: (values) => ({
    domain_validation_options: (values.validation_method === 'DNS' ? withOwnDomain(values) : []).map(
      (domain) => {
        // A wildcard is proved by the same record as its base.
        const base = text(domain).replace(/^\*\./, '');
        const dice = new Dice(base);
        return {
          domain_name: text(domain),
          resource_record_name: `_${dice.hex('name', 32)}.${base}.`,
          resource_record_type: 'CNAME',
          resource_record_value: `_${dice.hex('value', 32)}.acm-validations.aws.`,
        };
      },
    ),
  }),
  // The provider lists the domains while planning, so that for_each can make a record for each.
  plan(_, { prior, config }): Values {
    if (!text(config.domain_name) || !isKnown(config.subject_alternative_names ?? null)) return {};
    const others = config.subject_alternative_names ?? prior?.subject_alternative_names ?? null;
    const domains = withOwnDomain({ ...config, subject_alternative_names: others });
    if (prior || config.validation_method !== 'DNS') return { subject_alternative_names: domains };
    const options = domains.map((domain): Values => ({
      domain_name: domain,
      resource_record_name: unknown,
      resource_record_type: unknown,
      resource_record_value: unknown,
    }));
    return { subject_alternative_names: domains, domain_validation_options: options };
  },
  stateOnly: ['private_key', 'certificate_body', 'certificate_chain'],
});
