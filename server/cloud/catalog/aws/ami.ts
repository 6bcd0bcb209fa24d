import type { JsonObject } from '../../../contract';
import type { PublishedModel } from '../../definition';
import { Dice } from '../../dice';
import { findFacts } from '../../packs';
import { filterEntries, text } from '../../values';
import { account, ec2Id } from './account';

const amazon = '137112412989';
const canonical = '099720109477';
const debian = '136693071363';

const families: { owner: string; name: (date: string) => string; days?: string[] }[] = [
  { owner: amazon, name: (date) => `al2023-ami-2023.9.${date}.0-kernel-6.1-x86_64` },
  { owner: amazon, name: (date) => `al2023-ami-2023.9.${date}.0-kernel-6.1-arm64` },
  { owner: amazon, name: (date) => `amzn2-ami-hvm-2.0.${date}.0-x86_64-gp2` },
  {
    owner: canonical,
    name: (date) => `ubuntu/images/hvm-ssd/ubuntu-focal-20.04-amd64-server-${date}`,
    days: ['2025-05-08', '2025-06-24'],
  },
  { owner: canonical, name: (date) => `ubuntu/images/hvm-ssd/ubuntu-jammy-22.04-amd64-server-${date}` },
  { owner: canonical, name: (date) => `ubuntu/images/hvm-ssd-gp3/ubuntu-noble-24.04-amd64-server-${date}` },
  { owner: debian, name: (date) => `debian-12-amd64-${date}-2200` },
];
const releaseDays = ['2025-10-14', '2025-11-18'];

function ownerOf(name: string): string {
  return families.find((family) => family.name('').slice(0, 5) === name.slice(0, 5))?.owner ?? account;
}

function imageDetails(id: string, name: string, owner: string, region: string): JsonObject {
  return {
    image_id: id,
    arn: `arn:aws:ec2:${region}::image/${id}`,
    owner_id: owner,
    image_owner_alias: owner === account ? '' : 'amazon',
    public: owner !== account,
    architecture: name.includes('arm64') ? 'arm64' : 'x86_64',
    state: 'available',
    image_type: 'machine',
    hypervisor: 'xen',
    ena_support: true,
    platform_details: 'Linux/UNIX',
    root_device_name: '/dev/xvda',
    root_device_type: 'ebs',
    virtualization_type: 'hvm',
  };
}

/** An image. Only an outside change can publish one, and it is then the newest unless it says otherwise. */
export const ami: PublishedModel = {
  type: 'aws_ami',
  block() {
    const found = filterEntries(
      findFacts('data', 'aws_ami')?.block.attributes ?? {},
      (_, { computed }) => computed === true,
    );
    return { attributes: { ...found, name: { type: 'string', required: true } }, blocks: {} };
  },
  behaviour: () => ({
    id: (_, { dice }) => ec2Id('ami', dice),
    computed: ({ id, name, owner_id: owner, region }, { now }) => ({
      ...imageDetails(text(id), text(name), text(owner) || ownerOf(text(name)), text(region)),
      creation_date: now.replace('Z', '.000Z'),
    }),
    unique: { code: 'InvalidAMIName.Duplicate', by: ['name', 'owner_id'] },
    builtIn: (region) =>
      families.flatMap((family) =>
        (family.days ?? releaseDays).map((day) => {
          const name = family.name(day.replaceAll('-', ''));
          const id = ec2Id('ami', new Dice(`${region} ${name}`));
          return {
            id,
            name,
            region,
            creation_date: `${day}T06:00:00.000Z`,
            ...imageDetails(id, name, family.owner, region),
          };
        }),
      ),
  }),
};
