import { dataSource } from '../../../definition';
import { text } from '../../../values';
import { findOnly } from '../filters';

export const vpcLookup = dataSource('aws_vpc', (config, { all }) =>
  findOnly(
    'VPC',
    all('aws_vpc').map(({ id, attributes }) => ({
      default: false,
      ...attributes,
      vpc_id: id,
      state: 'available',
      cidr_block_associations: [
        {
          association_id: id.replace('vpc', 'vpc-cidr-assoc'),
          cidr_block: text(attributes.cidr_block),
          state: 'associated',
        },
      ],
    })),
    config,
  ),
);
