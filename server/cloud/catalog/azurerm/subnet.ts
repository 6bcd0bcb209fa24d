import { findOverlap } from '../../cidr';
import { CloudError, resource } from '../../definition';
import { describe } from '../../references';
import { text } from '../../values';
import { ipv4Ranges, networkId, rangeOutside, validRanges } from './virtual-network';

export const subnet = resource('azurerm_subnet', {
  id(values, context) {
    const network = { ...values, name: text(values.virtual_network_name) };
    const parent = context.referenced('virtual_network_name')?.id ?? networkId(network, context);
    return `${parent}/subnets/${text(values.name)}`;
  },
  references: {
    virtual_network_name: {
      type: 'azurerm_virtual_network',
      by: ['name'],
      sharing: ['resource_group_name'],
      missing: 'ResourceNotFound',
      parent: true,
    },
  },
  check({ address_prefixes: ranges }, { all, referenced }) {
    const network = referenced('virtual_network_name');
    if (!network) return;
    const stray = rangeOutside(network.attributes.address_space, ranges);
    if (stray) {
      throw new CloudError(
        'NetcfgSubnetRangeOutsideVnet',
        `${text(stray)} is outside the network's address space.`,
      );
    }
    const neighbours = all('azurerm_subnet').filter(({ id }) => id.startsWith(`${network.id}/`));
    for (const range of ipv4Ranges(ranges)) {
      const rival = findOverlap(neighbours, 'address_prefixes', range);
      if (rival)
        throw new CloudError('NetcfgSubnetRangesOverlap', `${text(range)} overlaps ${describe(rival)}.`);
    }
  },
  validate: { address_prefixes: validRanges },
});
