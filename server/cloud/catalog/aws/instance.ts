import type { CloudObject, JsonObject } from '../../../contract';
import { contains, formatAddress, parseCidr } from '../../cidr';
import { CloudError, resource, type Context, type FieldChange } from '../../definition';
import { firstOf, isBlank, listOf, readsAsBlank, text, unknown, type Value, type Values } from '../../values';
import { holding, protectedBy, whenSwitchedOff, type Condition } from '../rules';
import { identifiedBy, isCleared, missingUnknownFlags } from '../same-value';
import { zoneFor } from './availability-zone';
import { arn, ec2Id } from './account';
import { inSecurityGroup } from './security-group';
import { inSubnet } from './subnet';
import { defaultVpcId } from './vpc';

function subnetOf(values: JsonObject, context: Context): JsonObject {
  const named = context.referenced('subnet_id');
  if (named) return named.attributes;
  if (values.subnet_id) {
    // It is taken to be in the user's real account, so only the instance tells anything of it.
    const cidr = `${text(values.private_ip) || '10.0.0.0'}/16`;
    return { id: values.subnet_id, cidr_block: cidr, availability_zone: text(zoneFor(null, context).name) };
  }
  const zone = zoneFor(values.availability_zone, context).name;
  const defaults = context.all('aws_subnet').filter(({ attributes }) => attributes.default_for_az);
  return defaults.find(({ attributes }) => attributes.availability_zone === zone)?.attributes ?? {};
}

function freeAddress(subnet: JsonObject, { all, dice }: Context): string {
  const { first = 0, last = 0 } = parseCidr(subnet.cidr_block) ?? {};
  const taken = new Set(
    all('aws_instance').map(
      ({ attributes }) => `${text(attributes.subnet_id)} ${text(attributes.private_ip)}`,
    ),
  );
  // AWS keeps a subnet's first four addresses and its last.
  const usable = last - first - 4;
  const start = dice.between('address', 0, Math.max(usable, 1));
  for (let step = 0; step < usable; step++) {
    const address = formatAddress(first + 4 + ((start + step) % usable));
    if (!taken.has(`${text(subnet.id)} ${address}`)) return address;
  }
  throw new CloudError('InsufficientFreeAddressesInSubnet', 'the subnet has no free address.');
}

function groupsNamed(names: Value | undefined, { all }: Context): CloudObject[] {
  return all('aws_security_group').filter(({ id, name }) =>
    listOf(names).some((given) => given === id || given === name),
  );
}

function isGraviton(instanceType: Value): boolean {
  return /^(a1|[a-z]+\d+g[a-z]*)\./.test(text(instanceType));
}

function unsetUnlessOfType(...volumeTypes: string[]): (change: FieldChange) => boolean {
  return ({ after, next }) =>
    readsAsBlank(after) && !volumeTypes.includes(text(firstOf(next.root_block_device).volume_type));
}

const whenAskedTo: Condition = {
  when: 'user_data_replace_on_change is true',
  test: ({ next }) => next.user_data_replace_on_change === true,
};

export const instance = resource('aws_instance', ({ block }) => ({
  id: (_, { dice }) => ec2Id('i', dice),
  computed(values, context) {
    const { dice, scope } = context;
    const subnet = subnetOf(values, context);
    const privateIp = text(values.private_ip) || freeAddress(subnet, context);
    const isPublic = values.associate_public_ip_address === true || subnet.map_public_ip_on_launch === true;
    const publicIp = isPublic ? dice.publicIp(JSON.stringify([values.instance_type, values.user_data])) : '';
    const volume = {
      volume_size: 8,
      volume_type: 'gp3',
      iops: 3000,
      throughput: 125,
      delete_on_termination: true,
    };
    return {
      arn: arn('ec2', context, `instance/${text(values.id)}`),
      subnet_id: text(subnet.id),
      availability_zone: text(subnet.availability_zone),
      private_ip: privateIp,
      private_dns: `ip-${privateIp.replaceAll('.', '-')}.${scope === 'us-east-1' ? 'ec2' : `${scope}.compute`}.internal`,
      associate_public_ip_address: isPublic,
      public_ip: publicIp,
      public_dns: publicIp && `ec2-${publicIp.replaceAll('.', '-')}.${scope}.compute.amazonaws.com`,
      primary_network_interface_id: ec2Id('eni', dice),
      vpc_security_group_ids: groupsNamed(values.security_groups, context).map(({ id }) => id),
      instance_state: 'running',
      instance_initiated_shutdown_behavior: 'stop',
      tenancy: 'default',
      private_dns_name_options: [{ hostname_type: 'ip-name' }],
      root_block_device: [{ ...volume, device_name: '/dev/xvda', volume_id: ec2Id('vol', dice) }],
      metadata_options: [
        { http_tokens: 'required', http_put_response_hop_limit: 2, instance_metadata_tags: 'disabled' },
      ],
    };
  },
  // `security_groups` takes ids too, but is read back as names, and only in the default VPC.
  derived: (values, context) => ({
    security_groups:
      subnetOf(values, context).vpc_id === defaultVpcId(context.scope)
        ? groupsNamed(values.vpc_security_group_ids, context).map(({ name }) => name)
        : [],
  }),
  references: {
    subnet_id: inSubnet,
    vpc_security_group_ids: inSecurityGroup,
    security_groups: { type: 'aws_security_group', by: ['id', 'name'], missing: 'InvalidGroup.NotFound' },
  },
  check(values, context) {
    if (isBlank(values.launch_template) && !(text(values.ami) && values.instance_type)) {
      throw new CloudError('MissingParameter', 'give both ami and instance_type, or a launch_template.');
    }
    const { cidr_block: range } = subnetOf(values, context);
    if (!contains(range, `${text(values.private_ip)}/32`)) {
      throw new CloudError(
        'InvalidParameterValue',
        `${text(values.private_ip)} is outside the subnet, ${text(range)}.`,
      );
    }
  },
  unique: { code: 'InvalidIPAddress.InUse', by: ['subnet_id', 'private_ip'] },
  protect(values, ...rest) {
    if (!values.force_destroy)
      protectedBy('disable_api_termination', 'OperationNotPermitted')(values, ...rest);
  },
  contents: holding('files on its disk', 4_000, 60_000),
  stateOnly: ['force_destroy', 'get_password_data', 'user_data_replace_on_change'],
  conflicts: [['user_data', 'user_data_base64']],
  replacesWhen: {
    user_data: whenAskedTo,
    user_data_base64: {
      ...whenAskedTo,
      test: (change) => change.after !== unknown && whenAskedTo.test(change),
    },
    'launch_template.version': {
      when: 'it names another version by number',
      test: ({ after }) => /^[^$]/.test(text(after)),
    },
    enable_primary_ipv6: whenSwitchedOff,
    instance_type: {
      when: 'the new type has another processor architecture',
      test: ({ before, after }) => after !== unknown && isGraviton(before) !== isGraviton(after),
    },
  },
  // These changes stop and start the instance, which gives up its public address.
  plan: (planned, { prior }): Values =>
    prior?.public_ip &&
    ['instance_type', 'user_data', 'user_data_base64'].some((key) => planned[key] !== prior[key])
      ? { public_ip: unknown, public_dns: unknown }
      : {},
  clearedWhenUnset: ['ebs_block_device.snapshot_id'],
  suppress: {
    ...missingUnknownFlags('root_block_device.delete_on_termination'),
    ...identifiedBy(block, 'ebs_block_device', ['device_name', 'snapshot_id']),
    credit_specification: isCleared,
    'credit_specification.cpu_credits': isCleared,
    'root_block_device.iops': unsetUnlessOfType('io1', 'io2', 'gp3'),
    'root_block_device.throughput': unsetUnlessOfType('gp3'),
  },
}));
