# Values for the arguments that made-up ones do not exercise, and the settings that conditional rules depend on.
aws_db_instance:
  base: { engine: postgres }
  arguments:
    engine: { values: [postgres, mysql] }
    allocated_storage: [{}, { given: { max_allocated_storage: 100 } }]
    engine_version: { values: ['15.4', '16.1'] }

aws_dynamodb_table:
  base:
    billing_mode: PAY_PER_REQUEST
    hash_key: one
    attribute: [{ name: one, type: S }, { name: two, type: S }]
    # Every attribute must be indexed, whatever else changes.
    global_secondary_index:
      - { name: first, hash_key: one, projection_type: ALL }
      - &both { name: both, hash_key: one, range_key: two, projection_type: ALL }
  arguments:
    global_secondary_index:
      { values: [[*both], [*both, { name: added, hash_key: two, projection_type: ALL }]] }
    ttl.attribute_name: [{}, { given: { ttl.enabled: true } }]
    warm_throughput.read_units_per_second: { values: [12000, 24000] }
    warm_throughput.write_units_per_second: { values: [4000, 8000] }

aws_ebs_volume:
  arguments:
    iops: { given: { type: gp3 } }
    throughput: { given: { type: gp3 } }
    multi_attach_enabled: { given: { type: io2, iops: 100 } }
    volume_initialization_rate: { given: { snapshot_id: snap-1 } }

aws_ecs_service:
  arguments:
    triggers: [{}, { given: { force_new_deployment: true } }]
    capacity_provider_strategy: &redeploying { given: { force_new_deployment: true } }
    capacity_provider_strategy.base: *redeploying
    capacity_provider_strategy.capacity_provider: *redeploying
    capacity_provider_strategy.weight: *redeploying

aws_ecs_task_definition:
  base: { container_definitions: &app '[{"essential":true,"image":"app:1","name":"app"}]' }
  arguments:
    container_definitions:
      - values: [*app, '[{"essential":true,"image":"app:2","name":"app"}]']
      - values: [*app, '[ { "name": "app", "image": "app:1" } ]']

aws_iam_role:
  base:
    assume_role_policy: &policy '{"Statement":[{"Action":"sts:AssumeRole","Effect":"Allow"}],"Version":"2012-10-17"}'
  arguments:
    assume_role_policy: &policies
      values:
        - *policy
        - '{"Statement":[{"Action":"sts:AssumeRole","Effect":"Deny"}],"Version":"2012-10-17"}'
        - '{ "Version": "2012-10-17", "Statement": [{ "Effect": "Allow", "Action": "sts:AssumeRole" }] }'
    inline_policy: { values: [[], [{ name: one, policy: *policy }]] }
    inline_policy.policy: *policies

aws_instance:
  arguments:
    instance_type: { values: [t3.micro, m5.large, t4g.micro, m6g.large] }
    user_data: &scripts [{}, { given: { user_data_replace_on_change: true } }]
    user_data_base64: *scripts

aws_launch_template:
  arguments:
    ebs_optimized: &flags { values: ['true', 'false'] }
    block_device_mappings.ebs.delete_on_termination: *flags
    block_device_mappings.ebs.encrypted: *flags
    network_interfaces.associate_carrier_ip_address: *flags
    network_interfaces.associate_public_ip_address: *flags
    network_interfaces.delete_on_termination: *flags
    network_interfaces.primary_ipv6: *flags

aws_lb_target_group:
  base: { port: 80, protocol: HTTP, vpc_id: vpc-1 }
  arguments:
    preserve_client_ip: *flags

aws_s3_bucket:
  arguments:
    policy: *policies

aws_sqs_queue:
  arguments:
    content_based_deduplication: { given: { fifo_queue: true } }
    kms_data_key_reuse_period_seconds: [{}, { given: { kms_master_key_id: alias/queue } }]
    policy: *policies

aws_subnet:
  arguments:
    ipv6_cidr_block:
      - values: &ranges ['2600:1f18:0:1::/64', '2600:1f18:0:2::/64']
      - { values: *ranges, given: { assign_ipv6_address_on_creation: true } }
aws_lambda_function:
  base: { handler: index.handler, runtime: python3.12 }
aws_lb_listener: &listener
  base:
    {
      protocol: TCP,
      default_action: [{ type: fixed-response, fixed_response: [{ content_type: text/plain }] }],
    }
aws_alb_listener: *listener
aws_elasticache_cluster:
  base: { engine: redis, engine_version: '7.0', num_cache_nodes: 1 }
  arguments:
    engine: { values: [redis, memcached] }
    num_cache_nodes: { values: [1, 2] }
aws_elasticache_replication_group:
  base: { engine_version: '7.0' }
aws_lightsail_instance:
  base: { availability_zone: us-east-1a }
  arguments:
    availability_zone: { values: [us-east-1a, us-east-1b] }
