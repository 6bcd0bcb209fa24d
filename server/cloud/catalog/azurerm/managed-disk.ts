import { CloudError, resource } from '../../definition';
import { holding } from '../rules';

export const managedDisk = resource('azurerm_managed_disk', {
  checkUpdate({ disk_size_gb: size }, before) {
    if (Number(size) >= Number(before.disk_size_gb)) return;
    throw new CloudError('BadRequest', 'a disk can grow, but cannot shrink.');
  },
  unique: { code: 'AlreadyExists' },
  contents: holding('files', 4_000, 60_000),
});
