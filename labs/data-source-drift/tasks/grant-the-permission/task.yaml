title: Grant the permission
goal: |
  Add `"Backup"` to the access policy's `secret_permissions`. The archive must survive this change and the next one. In a new `environment`, it must still be created in its resource group's region, and its secret only after the policy.
open: archive.tf
setup:
  - overlay: archive
  - run: terraform init
  - run: terraform apply -auto-approve
  - cloud: { update: { type: azurerm_storage_account }, contents: [{ count: 91350, what: archived orders }] }
rules:
  - id: keep-archive
    says: The archive survives
    keep: [module.archive.azurerm_storage_account.this]
  - id: granted
    says: The access policy allows `Backup`, and all that it did before
    keep: [azurerm_key_vault_access_policy.deployer]
    with:
      secret_permissions:
        $all:
          [{ $has: Backup }, { $has: Get }, { $has: List }, { $has: Set }, { $has: Delete }, { $has: Purge }]
probes:
  - id: next-change
    says: The next change to the vault or its policy loses nothing
    advice: As long as `location` comes from a read that can be put off, any change upstream replaces the archive.
    steps:
      - cloud: { update: { type: azurerm_key_vault }, set: { enabled_for_deployment: true } }
      - cloud:
          { update: { type: azurerm_key_vault_access_policy }, set: { secret_permissions: [Get, List, Set] } }
      - run: terraform apply
  - id: other-region
    says: Staging's archive is created in staging's region
    advice: The region should still come from the resource group.
    steps:
      - wipe: true
      - cloud: { create: azurerm_resource_group, set: { name: shop-staging, location: northeurope } }
      - run: terraform apply -var environment=staging
    rules:
      - id: region
        says: The archive is in North Europe
        exists: { type: azurerm_storage_account, where: { location: northeurope } }
  - id: any-region
    says: It follows the resource group to any other region too
    advice: A table of environments and regions is one more thing to keep true. Ask the resource group.
    steps:
      - wipe: true
      - cloud: { create: azurerm_resource_group, set: { name: shop-staging, location: uksouth } }
      - run: terraform apply -var environment=staging
    rules:
      - id: region
        says: The archive is in UK South
        exists: { type: azurerm_storage_account, where: { location: uksouth } }
  - id: policy-first
    says: The archive's secret still waits for the access policy
    advice: With nothing to order them, a new environment may write the secret before it is allowed to.
    steps:
      - wipe: true
      - cloud: { create: azurerm_resource_group, set: { name: shop-staging, location: northeurope } }
      - run: terraform plan -var environment=staging -target=module.archive.azurerm_key_vault_secret.connection
        expect: { actions: { '*azurerm_key_vault_access_policy.*': create } }
hints:
  - Which argument forces the replacement, and where does its value come from?
  - The secret does have to wait, so keep `depends_on` and move the lookup out from under it. The root module already reads the same resource group.
  - Give the module a `location` variable, set it to `data.azurerm_resource_group.shop.location` in `archive.tf`, and use it in the storage account. Then add the permission in `vault.tf`.
predictions:
  permission:
    prompt: You add the permission, and the archive's lookup is put off. Which arguments, if any, force the storage account's replacement?
    steps:
      - { edit: vault.tf, from: '"Purge"]', to: '"Purge", "Backup"]' }
      - run: terraform plan
    options:
      - text: Only `location`
        correct: true
        when:
          forces: { module.archive.azurerm_storage_account.this: [location] }
          actions: { module.archive.data.azurerm_resource_group.this: read }
        why: A read that is put off keeps the values that its block sets. Only what must come from the cloud is unknown.
      - text: Nothing does, and it is left alone
        when: { actions: { module.archive.azurerm_storage_account.this: no-op } }
        why: One of the two values that it takes from the lookup becomes unknown.
      - text: Both `resource_group_name` and `location`
        when: { forces: { module.archive.azurerm_storage_account.this: [resource_group_name, location] } }
        why: The data source's `name` is written in its own block, so it is known without a read.
questions:
  which-reads:
    prompt: A plan has a `<=` in it. When does that lead to a replacement?
    options:
      - text: Always, for whatever refers to the data source
        why: '`resource_group_name` refers to it here, and is not in doubt.'
      - text: When a value that it has yet to read feeds an argument that is fixed for life
        correct: true
        why: It takes both. An unknown in an argument that can change in place is only an update.
      - text: Only when the read then returns a different value
        why: The plan is fixed before the read happens.
