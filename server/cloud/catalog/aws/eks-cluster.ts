import { CloudError, resource } from '../../definition';
import { text } from '../../values';
import { holding } from '../rules';
import { inSubnet } from './subnet';

function minorOf(version: string): number {
  return Number(version.split('.')[1]);
}

export const eksCluster = resource('aws_eks_cluster', {
  forms: {
    endpoint: 'https://{#32}.gr7.{region}.eks.amazonaws.com',
    'identity.oidc.issuer': 'https://oidc.eks.{region}.amazonaws.com/id/{#32}',
    'kubernetes_network_config.service_ipv4_cidr': '172.20.0.0/16',
    'kubernetes_network_config.service_ipv6_cidr': 'fd00:ec2::/108',
    'kubernetes_network_config.ip_family': 'ipv4',
    platform_version: 'eks.12',
    version: '1.33',
    cluster_id: '',
  },
  checkUpdate({ version }, before) {
    const step = minorOf(text(version)) - minorOf(text(before.version));
    if (step === 0 || step === 1 || Number.isNaN(step)) return;
    throw new CloudError('InvalidParameterException', 'a cluster goes up by one minor version at a time.');
  },
  unique: { code: 'ResourceInUseException' },
  references: { 'vpc_config.subnet_ids': inSubnet },
  contents: holding('running pods', 12, 400),
});
