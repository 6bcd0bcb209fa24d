import { resource } from '../../definition';
import { Dice } from '../../dice';
import { listOf, mapOf, text } from '../../values';
import { protectedBy } from '../rules';
import { ec2Id, regionIn } from './account';
import { zonesOf } from './availability-zone';
import { knownByArn } from './forms';

export const networkFirewall = resource('aws_networkfirewall_firewall', {
  forms: knownByArn('network-firewall', 'firewall/{name}'),
  // Routes look up the endpoint of each subnet's zone.
  computed({ subnet_mapping: mappings }, context) {
    const zones = zonesOf(regionIn(context));
    const states = listOf(mappings).map((mapping, index) => {
      const subnet = text(mapOf(mapping).subnet_id);
      const zone = context.all('aws_subnet').find(({ id }) => id === subnet)?.attributes.availability_zone;
      return {
        availability_zone: zone ?? zones[index % zones.length]?.name ?? null,
        attachment: [
          { subnet_id: subnet, endpoint_id: ec2Id('vpce', new Dice(context.dice.hex(subnet, 16))) },
        ],
      };
    });
    return { firewall_status: [{ sync_states: states, transit_gateway_attachment_sync_states: [] }] };
  },
  protect: protectedBy('delete_protection', 'InvalidOperationException'),
});
