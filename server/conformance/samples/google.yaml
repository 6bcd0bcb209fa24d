# Values for the arguments that made-up ones do not exercise, and the settings that conditional rules depend on.
google_compute_instance:
  arguments:
    metadata_startup_script: [{}, { given: { metadata: { startup-script: one } } }]
    network_interface.network: &networks { values: [one, two, projects/planlab-sandbox/global/networks/one] }
    network_interface.subnetwork: &subnetworks
      values: [one, two, projects/planlab-sandbox/regions/us-central1/subnetworks/one]
    network_interface.ipv6_address: &addresses { values: ['2600:1900::1', '2600:1900::2'] }
    network_interface.ipv6_access_config.external_ipv6: *addresses

google_compute_disk:
  arguments:
    provisioned_iops: [{}, { given: { type: hyperdisk-balanced } }]

google_container_cluster:
  arguments:
    network: *networks
    subnetwork: *subnetworks
    dns_config.additive_vpc_scope_dns_domain: [{}, { given: { enable_autopilot: true } }]
    enable_k8s_beta_apis.enabled_apis: { values: [[one], [two], [one, two]] }

google_sql_database_instance:
  base: { database_version: POSTGRES_16 }
  arguments:
    database_version: { values: [POSTGRES_15, POSTGRES_16] }
    settings.disk_size: [{}, { given: { settings.disk_autoresize: false } }]

google_storage_bucket:
  arguments:
    location: { values: [EU, eu, US] }
google_bigquery_table:
  arguments:
    schema:
      values:
        - '[{"name":"one","type":"STRING"}]'
        - '[{"name":"one","type":"INTEGER"}]'
        - '[{"name":"one","type":"STRING"},{"name":"two","type":"STRING"}]'
google_compute_subnetwork:
  arguments:
    ip_cidr_range: { values: [10.0.0.0/24, 10.0.0.0/20, 10.1.0.0/24] }
