import { describe, expect, it } from 'vitest';
import { UserError } from '../contract';
import { applyCloudChange, driftedAttributes, emptyCloud, selectObjects, unknownTypeMessage } from '.';

const place = { resource_group_name: 'rg', location: 'westeurope' };
const cloud = [
  { create: 'aws_vpc', set: { cidr_block: '10.0.0.0/16', region: 'eu-west-1', tags: { Name: 'main' } } },
  { create: 'aws_subnet', set: { vpc_id: 'main', cidr_block: '10.0.1.0/24', tags: { Name: 'app', Old: 1 } } },
  { create: 'aws_ecs_cluster', set: { name: 'main' } },
  { create: 'azurerm_resource_group', set: { name: 'rg', location: 'westeurope' } },
  { create: 'azurerm_virtual_network', set: { ...place, name: 'net', address_space: ['10.0.0.0/16'] } },
  {
    create: 'google_sql_database_instance',
    set: { database_version: 'POSTGRES_16', settings: { tier: 'small' } },
  },
].reduce((start, change) => applyCloudChange(start, change), emptyCloud('outside'));

function subnet(set) {
  return { create: 'aws_subnet', set: { vpc_id: 'main', ...set } };
}

describe('applyCloudChange', () => {
  it('merges maps and blocks, and leaves its input as it was', () => {
    const before = structuredClone(cloud);
    const changed = [
      { update: { type: 'aws_subnet', where: { name: 'app' } }, set: { tags: { Old: null, New: true } } },
      { update: { type: 'google_sql_database_instance' }, set: { settings: { disk_size: 80 } } },
    ].reduce((start, change) => applyCloudChange(start, change), cloud);

    expect(cloud).toEqual(before);
    const [[old], [tagged]] = [cloud, changed].map((each) => selectObjects(each, { type: 'aws_subnet' }));
    expect(tagged).toMatchObject({ uid: old.uid, scope: 'eu-west-1', createdBy: 'outside' });
    expect(tagged.attributes.tags).toEqual({ Name: 'app', New: 'true' });
    expect(driftedAttributes(tagged, old.attributes)).toEqual(['tags']);
    const where = { settings: { tier: 'small', disk_size: 80 } };
    expect(selectObjects(changed, { type: 'google_sql_database_instance', where })).toHaveLength(1);
  });

  it('stores a value in the form that the cloud would', () => {
    const change = { update: { type: 'azurerm_resource_group' }, set: { location: 'West Europe' } };
    expect(applyCloudChange(cloud, change)).toEqual(cloud);
  });

  it('deletes children with their parent', () => {
    expect(applyCloudChange(cloud, { delete: { type: 'azurerm_resource_group' } }).destroyed).toMatchObject([
      { name: 'rg', destroyedBy: 'outside' },
      { name: 'net', destroyedBy: 'parent' },
    ]);
  });

  it.each([
    [subnet({ cidr_block: '10.0.1.128/25' }), 'overlaps 10.0.1.0/24'],
    [subnet({ cidr_block: '10.1.0.0/24' }), "outside the VPC's range"],
    [subnet({ cidr_block: '10.0.2.0/29' }), 'between a /16 and a /28'],
    [subnet({ cidr_block: 'wide' }), 'not an IPv4 CIDR block'],
    [
      subnet({ cidr_block: '10.0.2.0/24', availability_zone: 'us-east-1a' }),
      "not one of this region's zones",
    ],
    [subnet({ cidr_block: '10.0.2.0/24', region: 'us-east-1' }), 'no such aws_vpc in us-east-1'],
    [subnet({ cidr_blok: '10.0.2.0/24' }), 'Did you mean "cidr_block"?'],
    [subnet({ tags: 'none' }), 'aws_subnet.tags must be a map'],
    [{ create: 'aws_subnet', set: {} }, 'needs a value for vpc_id'],
    [{ create: 'aws_ecs_cluster', set: { name: 'main' } }, 'already exists'],
    [{ create: 'aws_subnets', set: {} }, 'nearest that the sandbox has: aws_subnet,'],
    [{ update: { type: 'aws_ecs_cluster' }, set: { name: 'other' } }, 'cannot be renamed'],
    [{ update: { type: 'aws_subnet', where: { name: 'db' } }, set: {} }, 'has no aws_subnet that matches'],
    [{ delete: { type: 'aws_vpc' } }, 'DependencyViolation'],
    [
      {
        create: 'azurerm_subnet',
        set: {
          name: 'a',
          resource_group_name: 'RG',
          virtual_network_name: 'net',
          address_prefixes: ['10.1.0.0/24'],
        },
      },
      "outside the network's address space",
    ],
  ])('refuses %j', (change, message) => {
    expect(() => applyCloudChange(cloud, change)).toThrow(UserError);
    expect(() => applyCloudChange(cloud, change)).toThrow(message);
  });
});

describe('the catalogue', () => {
  it('names the nearest types for one that it lacks, and keeps quiet about the rest', () => {
    expect(unknownTypeMessage('aws_s3_bucket_polcy')).toContain('has: aws_s3_bucket_policy,');
    expect(unknownTypeMessage('azurerm_servicebus_pipe')).toMatch(/has: (azurerm_servicebus_\w+[,.] ?){3}$/);
    expect(unknownTypeMessage('aws_subnetz', 'data')).toContain('has: aws_subnet,');
    expect(unknownTypeMessage('aws_region')).toContain('resource type aws_region is not');
    expect([unknownTypeMessage('aws_ami', 'data'), unknownTypeMessage('tls_private_key')]).toEqual([
      undefined,
      undefined,
    ]);
  });
});
