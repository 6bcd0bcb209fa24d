import { resource } from '../../definition';
import { text } from '../../values';
import { holding } from '../rules';
import { arnForm } from './forms';
import { inSecurityGroup } from './security-group';
import { inSubnet } from './subnet';

export const efsFileSystem = resource('aws_efs_file_system', {
  forms: {
    arn: arnForm('elasticfilesystem', 'file-system/{id}'),
    dns_name: '{id}.efs.{region}.amazonaws.com',
    creation_token: 'terraform-{#26}',
    performance_mode: 'generalPurpose',
  },
  computed: () => ({ availability_zone_name: '', availability_zone_id: '' }),
  unique: { code: 'FileSystemAlreadyExists', by: ['creation_token'] },
  contents: holding('files', 20_000, 900_000),
});

export const efsMountTarget = resource('aws_efs_mount_target', {
  forms: {
    id: 'fsmt-0{#16}',
    dns_name: '{file_system_id}.efs.{region}.amazonaws.com',
    file_system_arn: arnForm('elasticfilesystem', 'file-system/{file_system_id}'),
  },
  computed: (_, { referenced }) => ({
    availability_zone_name: text(referenced('subnet_id')?.attributes.availability_zone),
  }),
  unique: { code: 'MountTargetConflict', by: ['file_system_id', 'subnet_id'] },
  references: {
    file_system_id: { type: 'aws_efs_file_system', missing: 'FileSystemNotFound', holds: 'FileSystemInUse' },
    subnet_id: inSubnet,
    security_groups: inSecurityGroup,
  },
});
