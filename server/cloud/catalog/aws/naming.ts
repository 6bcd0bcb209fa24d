import { Dice } from '../../dice';
import { ending, endingsOf, fixedValues, nameKeyOf, type Naming, type Subject } from '../../generic/naming';
import { text } from '../../values';
import { account, ec2Id, regionIn } from './account';
import { zonesOf } from './availability-zone';
import { forms } from './forms';

/** What the ids of EC2's objects, and a few others', start with. */
const idPrefixes: Record<string, string> = {
  allocation: 'eipalloc',
  ami: 'ami',
  association: 'assoc',
  capacity_reservation: 'cr',
  customer_gateway: 'cgw',
  egress_only_internet_gateway: 'eigw',
  eip: 'eipalloc',
  eip_association: 'eipassoc',
  file_system: 'fs',
  flow_log: 'fl',
  image: 'ami',
  internet_gateway: 'igw',
  ipam: 'ipam',
  ipam_pool: 'ipam-pool',
  launch_template: 'lt',
  nat_gateway: 'nat',
  network_acl: 'acl',
  network_interface: 'eni',
  prefix_list: 'pl',
  route_table: 'rtb',
  route_table_association: 'rtbassoc',
  security_group: 'sg',
  security_group_egress_rule: 'sgr',
  security_group_ingress_rule: 'sgr',
  security_group_rule: 'sgr',
  snapshot: 'snap',
  subnet: 'subnet',
  transit_gateway: 'tgw',
  transit_gateway_route_table: 'tgw-rtb',
  volume: 'vol',
  vpc: 'vpc',
  vpc_attachment: 'tgw-attach',
  vpc_dhcp_options: 'dopt',
  vpc_endpoint: 'vpce',
  vpc_endpoint_service: 'vpce-svc',
  vpc_peering_connection: 'pcx',
  vpn_connection: 'vpn',
  vpn_gateway: 'vgw',
};

/** Services whose name in an ARN is not the first word of their types. */
const services: Record<string, string> = {
  alb: 'elasticloadbalancing',
  api: 'apigateway',
  apigatewayv2: 'apigateway',
  cognito: 'cognito-idp',
  db: 'rds',
  docdb: 'rds',
  efs: 'elasticfilesystem',
  elb: 'elasticloadbalancing',
  emr: 'elasticmapreduce',
  lb: 'elasticloadbalancing',
  msk: 'kafka',
  neptune: 'rds',
  opensearch: 'es',
  sfn: 'states',
};

function idPrefixOf(nouns: string[]): string | undefined {
  return nouns.map((noun) => idPrefixes[noun]).find(Boolean);
}

function hasOwnName({ type, block }: Subject): boolean {
  return nameKeyOf(type, block) !== undefined;
}

/** A snapshot of a database is known by its name, and one of a disk by an EC2 id. */
function ownIdPrefix({ type }: Subject): string | undefined {
  return /^aws_(db|rds|docdb|neptune|redshift|memorydb)_/.test(type)
    ? undefined
    : idPrefixOf(endingsOf(type));
}

function arnOf(subject: Subject): string {
  const { type, name, values, context } = subject;
  const [, first = '', ...rest] = type.split('_');
  const isEc2 = ownIdPrefix(subject) !== undefined && !['efs', 'fsx'].includes(first);
  const service = isEc2 ? 'ec2' : (services[first] ?? first);
  const noun = (isEc2 && first !== 'ec2' ? [first, ...rest] : rest).join('-') || first;
  const last = hasOwnName(subject) && !isEc2 ? name : text(values.id) || name;
  const separator = ['rds', 'elasticache', 'redshift'].includes(service) ? ':' : '/';
  return `arn:aws:${service}:${context.scope ?? ''}:${account}:${noun}${separator}${last}`;
}

export const naming: Naming = {
  id(subject) {
    const { name, context } = subject;
    const prefix = ownIdPrefix(subject);
    if (prefix) return ec2Id(prefix, context.dice);
    return hasOwnName(subject) ? name : fixedValues(subject).join(',') || context.dice.uuid('id');
  },
  terms: ({ name, context }) => ({ account, region: regionIn(context), name }),
  forms,
  shapes: [
    [/^arn$/, arnOf],
    [ending('role_arn'), ({ dice }) => `arn:aws:iam::${account}:role/role-${dice.hex('role', 8)}`],
    [
      ending('kms_key_id|kms_key_arn|key_arn'),
      ({ dice, context }) => `arn:aws:kms:${regionIn(context)}:${account}:key/${dice.uuid('key')}`,
    ],
    [
      ending('secret_arn'),
      ({ dice, context }) =>
        `arn:aws:secretsmanager:${regionIn(context)}:${account}:secret:managed-${dice.hex('secret', 12)}`,
    ],
    [ending('arn'), arnOf],
    [ending('account_id|owner_id|owner|account|registry_id|catalog_id'), () => account],
    [ending('region|region_name'), ({ context }) => regionIn(context)],
    [
      ending('availability_zone|availability_zone_name|availability_zone_id|az'),
      ({ word, index, values, context }) => {
        const zones = zonesOf(regionIn(context));
        // Code groups subnets by zone, so those of one made-up list end in their places, which tell them apart here.
        const place = index + Number(/^subnet-.*(\d)$/.exec(text(values.id))?.[1] ?? 0);
        return text(zones[place % zones.length]?.[word.endsWith('_id') ? 'zone_id' : 'name']);
      },
    ],
    [
      ending('zone_id'),
      ({ type, context }) => `Z${new Dice(type + regionIn(context)).characters('zone', 13)}`,
    ],
    [ending('subnet|subnet_id'), ({ dice, index }) => ec2Id('subnet', dice).replace(/.$/, String(index))],
    [
      ending('id'),
      ({ word, type, values, dice }) => {
        const noun = word.replace(/_id$/, '');
        if (endingsOf(type).includes(noun) && values.id) return text(values.id);
        const prefix = idPrefixOf(endingsOf(`aws_${noun}`));
        return prefix && ec2Id(prefix, dice);
      },
    ],
    [ending('security_group|sg|sg_id'), ({ dice }) => ec2Id('sg', dice)],
    [
      ending('endpoint|endpoint_address|dns_name|address'),
      ({ key, type, name, dice, context }) =>
        /ip(v\d)?_|mac_|email/.test(key)
          ? undefined
          : `${name.toLowerCase()}.${dice.hex('host', 12)}.${regionIn(context)}.${type.split('_')[1]}.amazonaws.com`,
    ],
  ],
};
