import type { Json } from '../../../contract';
import { contains, validCidr } from '../../cidr';
import { CloudError, resource } from '../../definition';
import { describe } from '../../references';
import { listOf, text } from '../../values';
import { idInGroup } from './provider';

/** IPv6 ranges are accepted unchecked. */
export function ipv4Ranges(ranges: Json | undefined): Json[] {
  return listOf(ranges).filter((range) => !text(range).includes(':'));
}

export function validRanges(ranges: Json): string | undefined {
  return ipv4Ranges(ranges).map(validCidr).find(Boolean);
}

export function rangeOutside(space: Json | undefined, ranges: Json | undefined): Json | undefined {
  // A network that takes its addresses from a pool has no space of its own.
  if (listOf(space).length === 0) return undefined;
  return ipv4Ranges(ranges).find((range) => !listOf(space).some((outer) => contains(outer, range)));
}

export const networkId = idInGroup('Microsoft.Network/virtualNetworks');

export const virtualNetwork = resource('azurerm_virtual_network', {
  id: networkId,
  computed: (_, { dice }) => ({ guid: dice.uuid('guid') }),
  check({ id, address_space: space }, { all }) {
    const stranded = all('azurerm_subnet').find(
      (subnet) =>
        subnet.id.startsWith(`${text(id)}/`) && rangeOutside(space, subnet.attributes.address_prefixes),
    );
    if (!stranded) return;
    throw new CloudError(
      'NetcfgSubnetRangeOutsideVnet',
      `${describe(stranded)} would be outside the address space.`,
    );
  },
  validate: { address_space: validRanges },
});
