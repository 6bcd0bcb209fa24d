# Values for the arguments that made-up ones do not exercise, and the settings that conditional rules depend on.
azurerm_resource_group:
  arguments:
    location: &locations { values: [westeurope, West Europe, eastus] }

azurerm_key_vault:
  arguments:
    location: *locations

azurerm_servicebus_namespace:
  arguments:
    location: *locations

azurerm_servicebus_topic_authorization_rule:
  base: { listen: true, send: true }

azurerm_storage_account:
  arguments:
    location: *locations
    immutability_policy: { values: [[], [{ state: Unlocked }]] }
    immutability_policy.allow_protected_append_writes: &unlocked
      given: { immutability_policy.state: Unlocked }
    immutability_policy.period_since_creation_in_days: *unlocked

azurerm_subnet:
  arguments:
    sharing_scope: { given: { default_outbound_access_enabled: false } }

azurerm_virtual_network:
  arguments:
    location: *locations
azurerm_postgresql_flexible_server:
  arguments:
    sku_name: { values: [GP_Standard_D2s_v3, GP_Standard_D4s_v3] }
    storage_mb: { values: [32768, 65536] }
    storage_tier: { values: [P30, P40] }
    version: { values: ['15', '16'] }
azurerm_redis_cache:
  arguments:
    sku_name: { values: [Standard, Premium] }
    family: { values: [P, C] }
    capacity: { values: [1, 2] }
azurerm_mssql_elasticpool:
  base:
    sku: [{ name: GP_Gen5, tier: GeneralPurpose, family: Gen5, capacity: 4 }]
    per_database_settings: [{ min_capacity: 0.25, max_capacity: 4 }]
    max_size_gb: 100
azurerm_application_gateway:
  base: { sku: [{ name: Standard_v2, tier: Standard_v2, capacity: 2 }] }
azurerm_backup_policy_vm:
  base:
    backup: [{ frequency: Daily, time: '23:00' }]
    retention_daily: [{ count: 10 }]
azurerm_monitor_activity_log_alert:
  base: { location: global }
  arguments:
    location: { values: [global, westeurope] }
