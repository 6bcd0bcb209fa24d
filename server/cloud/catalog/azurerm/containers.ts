import { resource } from '../../definition';
import { holding, matching } from '../rules';

const apiHost = '{name}-{#8}.hcp.{location}.azmk8s.io';

export const containerRegistry = resource('azurerm_container_registry', {
  forms: { login_server: '{name}.azurecr.io', admin_username: '{name}' },
  unique: { code: 'AlreadyInUse', by: ['name'] },
  contents: holding('images', 40, 900),
  validate: { name: matching(/^[a-z\d]{5,50}$/i, '5 to 50 letters and digits') },
});

export const kubernetesCluster = resource('azurerm_kubernetes_cluster', {
  forms: {
    fqdn: apiHost,
    'kube_config.host': `https://${apiHost}:443`,
    'kube_admin_config.host': `https://${apiHost}:443`,
    node_resource_group: 'MC_{resource_group_name}_{name}_{location}',
    node_resource_group_id: '/subscriptions/{subscription}/resourceGroups/{node_resource_group}',
    'kubelet_identity.object_id': '{uuid}',
  },
  unique: { code: 'AlreadyExists' },
  contents: holding('running pods', 12, 400),
});
