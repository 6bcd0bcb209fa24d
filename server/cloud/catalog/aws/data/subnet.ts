import { parseCidr } from '../../../cidr';
import { dataSource } from '../../../definition';
import { findOnly } from '../filters';

export const subnetLookup = dataSource('aws_subnet', (config, { all }) =>
  findOnly(
    'Subnet',
    all('aws_subnet').map(({ id, attributes }) => {
      const range = parseCidr(attributes.cidr_block);
      const used = all('aws_instance').filter((server) => server.attributes.subnet_id === id).length;
      const free = range ? range.last - range.first - 4 - used : 0;
      return {
        default_for_az: false,
        ...attributes,
        subnet_id: id,
        state: 'available',
        available_ip_address_count: free,
      };
    }),
    config,
  ),
);
