title: Spell it as Azure does
goal: Make the plan empty. The role assignment and the reports must survive, and a new `reporting_principal` must still take effect.
open: main.tf
rules:
  - id: keep-assignment
    says: The role assignment survives
    keep: [azurerm_role_assignment.reporting]
  - id: keep-reports
    says: The resource group and its reports survive
    keep: [azurerm_resource_group.reports, azurerm_storage_account.reports]
    advice: Change the copy, not the original. The group's name is fixed for life, letter case included.
probes:
  - id: new-principal
    says: A new principal gets the role, and the old one loses it
    advice: With `principal_id` ignored, access could never be taken away.
    steps:
      - run: terraform apply -var reporting_principal=5c2e8a70-41df-4b93-8e16-a90b3d7c64f2
        expect: { actions: { '*azurerm_role_assignment.*': replace } }
      - run: terraform apply -var reporting_principal=0b6f3e19-28ac-4d75-9c40-e1a7d5f2b863
    rules:
      - id: moved-on
        says: It takes effect
        replace: [azurerm_role_assignment.reporting]
        with: { principal_id: 0b6f3e19-28ac-4d75-9c40-e1a7d5f2b863 }
hints:
  - Two arguments differ from what Azure reports, each only in letter case.
  - The resource group knows its own id. And Azure writes a principal's id in lower case.
  - Use `scope = azurerm_resource_group.reports.id` and `principal_id = lower(var.reporting_principal)`.
questions:
  direction:
    prompt: The plan shows `".../Shop-Reports" -> ".../shop-reports"`. Which spelling is Azure's?
    options:
      - text: The one on the left
        correct: true
        why: The left is what the refresh found, and the right is what your code asks for.
      - text: The one on the right
        why: The right is where Terraform is heading, so it comes from the code.
walkthrough:
  - {
      cell: plan-case,
      expect:
        {
          forces: { azurerm_role_assignment.reporting: [scope, principal_id] },
          prints: ['Shop-Reports" -> "'],
        },
    }
