import type { Json } from '../../../contract';
import { contains, validCidr } from '../../cidr';
import { CloudError } from '../../definition';
import facts from '../../facts/azurerm_virtual_network.json';
import { describe } from '../../references';
import { listOf, text } from '../../values';
import { idInGroup, resource } from './provider';

/** IPv6 ranges are accepted unchecked. */
export function ipv4Ranges(ranges: Json | undefined): Json[] {
  return listOf(ranges).filter((range) => !text(range).includes(':'));
}

export function validRanges(ranges: Json): string | undefined {
  return ipv4Ranges(ranges).map(validCidr).find(Boolean);
}

export function rangeOutside(space: Json | undefined, ranges: Json | undefined): Json | undefined {
  return ipv4Ranges(ranges).find((range) => !listOf(space).some((outer) => contains(outer, range)));
}

export const virtualNetwork = resource(facts, {
  id: idInGroup('Microsoft.Network/virtualNetworks'),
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
