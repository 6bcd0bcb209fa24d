import { text } from '../values';
import { ending, type Field, type Shape } from './naming';

export const emptyPolicy = '{"Version":"2012-10-17","Statement":[]}';

export function privateAddress({ dice }: Field): string {
  return `10.0.${dice.between('subnet', 0, 3)}.${dice.between('host', 4, 254)}`;
}

function host({ name, dice }: Field): string {
  return `${name.toLowerCase().replace(/[^a-z\d]+/g, '-')}-${dice.hex('host', 8)}.example.com`;
}

function pem(label: string, { dice }: Field): string {
  return `-----BEGIN ${label}-----\n${dice.base64('pem', 48)}\n-----END ${label}-----\n`;
}

/** Shapes that hold in every cloud. Addresses and hosts are from ranges that are reserved for examples. */
export const commonShapes: Shape[] = [
  [
    /error|reason|message|failure|warning|delete_time|deleted_|deletion_|deprecat|description$|name_prefix$/,
    () => '',
  ],
  [/ipv6.*(cidr|range|prefix|block)(_block)?$/, ({ dice }) => `2001:db8:${dice.hex('net', 2)}:1a00::/56`],
  [/ipv6(_address)?$/, ({ dice }) => `2001:db8::${dice.hex('host', 4)}`],
  [
    ending(
      'cidr|cidr_block|cidr_blocks_ipv4|cidr_range|address_prefix|address_space|ip_prefix|ip_range|ipv4_range',
    ),
    ({ type, dice, index }) =>
      type.includes('subnet') ? `10.0.${dice.between('subnet', 0, 250)}.0/24` : `10.${index}.0.0/16`,
  ],
  [/(private|internal|network|gateway|inside)_(ip|ip_address|address|ipv4)$/, privateAddress],
  [ending('mac_address'), ({ dice }) => `02${dice.hex('mac', 10).replace(/../g, ':$&')}`],
  [ending('ip|ip_address|ipv4|ipv4_address|address'), ({ dice }) => dice.publicIp('address')],
  [ending('time|timestamp|date|at|created|updated|last_modified|not_before'), ({ context }) => context.now],
  [ending('not_after|expiration|expiry|expires'), () => '2036-01-05T09:00:00Z'],
  [ending('policy|policy_data|json|document'), () => emptyPolicy],
  [ending('email'), (field) => `${field.dice.hex('user', 8)}@example.com`],
  [ending('url|uri|endpoint|issuer|link'), (field) => `https://${host(field)}`],
  [ending('fqdn|host|hostname|host_name|dns|dns_name|domain|domain_name|name_server'), host],
  [ending('private_key|private_key_pem'), (field) => pem('PRIVATE KEY', field)],
  [ending('pem|cert|certificate_chain'), (field) => pem('CERTIFICATE', field)],
  [ending('etag|md5|sha1|sha256|hash|checksum|digest'), ({ dice }) => dice.hex('hash', 32)],
  // Text underneath, so that base64decode accepts it.
  [
    ending('key|secret|password|token|certificate|data|fingerprint|base64|blob|signature'),
    ({ dice }) => Buffer.from(dice.hex('secret', 32)).toString('base64'),
  ],
  [ending('status|state'), () => 'ACTIVE'],
  [/(kubernetes|master|node|cluster|orchestrator|latest)_version$/, () => '1.33.5'],
  [ending('version|revision|generation'), () => '1'],
  [ending('port'), () => '443'],
  [ending('number|unique_id|numeric_id'), ({ dice }) => `4${dice.digits('number', 11)}`],
  [ending('id|uid|guid|uuid'), ({ dice }) => dice.uuid('id')],
  [/^(display_)?name$/, ({ name }) => name],
  [/./, ({ word, dice }) => `${text(word).replaceAll('_', '-')}-${dice.hex('text', 8)}`],
];

export function plausibleNumber({ word, dice }: Field): number {
  if (ending('port').test(word)) return 443;
  if (ending('id|number').test(word)) return dice.between('number', 100_000, 999_999_999);
  if (ending('time|timestamp').test(word)) return 1_767_603_600;
  return ending('version|revision|generation|count|size|capacity').test(word) ? 1 : 0;
}
