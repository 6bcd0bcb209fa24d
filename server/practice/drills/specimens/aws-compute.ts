import { type Specimen, tags } from './specimen';

export const awsCompute: Specimen[] = [
  {
    type: 'aws_vpc',
    label: 'main',
    allowsTwin: true,
    body: { cidr_block: '"10.0.0.0/16"' },
    edits: {
      cidr_block: '"10.0.0.0/18"',
      enable_dns_hostnames: 'true',
      instance_tenancy: '"dedicated"',
      tags,
    },
  },
  {
    type: 'aws_subnet',
    label: 'app',
    body: { vpc_id: 'aws_vpc.main.id', cidr_block: '"10.0.1.0/24"', availability_zone: '"us-east-1a"' },
    edits: {
      cidr_block: ['"10.0.0.0/23"', 'cidrsubnet("10.0.0.0/16", 8, 1)'],
      availability_zone: '"us-east-1b"',
      map_public_ip_on_launch: 'true',
      tags,
    },
  },
  {
    type: 'aws_security_group',
    label: 'web',
    body: { name: '"web"', description: '"Web servers"', vpc_id: 'aws_vpc.main.id' },
    edits: {
      name: '"web-public"',
      description: '"Public web servers"',
      revoke_rules_on_delete: 'true',
      tags,
    },
  },
  {
    type: 'aws_instance',
    label: 'web',
    allowsTwin: true,
    body: {
      ami: '"ami-0a1b2c3d4e5f60718"',
      instance_type: '"t3.micro"',
      subnet_id: 'aws_subnet.app.id',
      vpc_security_group_ids: '[aws_security_group.web.id]',
      root_block_device: { volume_size: '20' },
    },
    edits: {
      ami: '"ami-0f9e8d7c6b5a40312"',
      instance_type: '"t3.large"',
      key_name: '"on-call"',
      user_data: '"#!/bin/sh\\nsystemctl start shop"',
      monitoring: 'true',
      associate_public_ip_address: 'true',
      'root_block_device.volume_size': '40',
      'root_block_device.encrypted': 'true',
    },
  },
  {
    type: 'aws_ebs_volume',
    label: 'data',
    allowsTwin: true,
    body: { availability_zone: '"us-east-1a"', size: '50', type: '"gp2"' },
    edits: { availability_zone: '"us-east-1b"', size: '100', type: '"gp3"', encrypted: 'true' },
  },
  {
    type: 'aws_volume_attachment',
    label: 'data',
    body: {
      device_name: '"/dev/sdf"',
      volume_id: 'aws_ebs_volume.data.id',
      instance_id: 'aws_instance.web.id',
    },
    edits: { device_name: '"/dev/sdg"', stop_instance_before_detaching: 'true' },
  },
  {
    type: 'aws_launch_template',
    label: 'worker',
    body: { name: '"worker"', image_id: '"ami-0a1b2c3d4e5f60718"', instance_type: '"t3.micro"' },
    edits: {
      name: '"batch-worker"',
      image_id: '"ami-0f9e8d7c6b5a40312"',
      instance_type: '"m7i.large"',
      key_name: '"on-call"',
    },
  },
  {
    type: 'aws_lb_target_group',
    label: 'web',
    body: { name: '"web"', port: '80', protocol: '"HTTP"', vpc_id: 'aws_vpc.main.id' },
    edits: { name: '"web-blue"', port: '8080', protocol: '"HTTPS"', target_type: '"ip"', slow_start: '60' },
  },
  {
    type: 'aws_ecs_cluster',
    label: 'main',
    body: { name: '"shop"', setting: { name: '"containerInsights"', value: '"disabled"' } },
    edits: { name: ['"shop-prod"', 'lower("Shop")'], 'setting.value': '"enabled"', tags },
    sets: ['setting'],
  },
  {
    type: 'aws_ecs_task_definition',
    label: 'api',
    allowsTwin: true,
    body: {
      family: '"api"',
      memory: '"512"',
      container_definitions: 'jsonencode([{ name = "api", image = "api:1" }])',
    },
    edits: {
      memory: '"1024"',
      container_definitions: 'jsonencode([{ name = "api", image = "api:2" }])',
      tags,
    },
  },
  {
    type: 'aws_ecs_service',
    label: 'api',
    body: {
      name: '"api"',
      cluster: 'aws_ecs_cluster.main.id',
      task_definition: 'aws_ecs_task_definition.api.arn',
      desired_count: '3',
    },
    edits: {
      name: '"shop-api"',
      desired_count: '6',
      launch_type: '"FARGATE"',
      enable_execute_command: 'true',
    },
  },
];
