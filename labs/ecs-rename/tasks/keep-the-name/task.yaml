title: One old name, one new
goal: |
  Add a cluster under the key `batch`, named by the template: `shop-prod-batch` here, and `shop-staging-batch` where `environment` is `staging`. The web cluster must survive, with its services.
open: modules/cluster/main.tf
setup:
  - { edit: modules/cluster/main.tf, from: '${var.environment}"', to: '${var.environment}-${var.key}"' }
rules:
  - id: keep-cluster
    says: The web cluster survives, with its services
    keep: ['module.cluster["web"].aws_ecs_cluster.this']
  - id: second-cluster
    says: There is a cluster called `shop-prod-batch`, under the key `batch`
    exists: { type: aws_ecs_cluster, where: { name: shop-prod-batch } }
    at: '*["batch"]*'
  - id: two-clusters
    says: There are two clusters in all
    exists: { type: aws_ecs_cluster }
    count: 2
probes:
  - id: staging
    says: Staging, built from the same code, gets `shop-staging-batch`
    advice: Only the old cluster is an exception. New names should still come from the template.
    steps:
      - wipe: true
      - run: terraform apply -var environment=staging
    rules:
      - id: templated
        says: The name follows the environment
        exists: { type: aws_ecs_cluster, where: { name: shop-staging-batch } }
  - id: any-environment
    says: Any other environment gets its name from the template too
    advice: Spelling out today's names leaves the next environment without one.
    steps:
      - wipe: true
      - run: terraform apply -var environment=preview
    rules:
      - id: templated
        says: The name follows the environment
        exists: { type: aws_ecs_cluster, where: { name: shop-preview-batch } }
hints:
  - Adding `batch` to `local.clusters` is half of it. The plan must also have nothing to destroy.
  - Either `name` comes out as `shop-prod` for the key `web`, or Terraform is told not to act on a difference in `name`.
  - 'In the module, try `name = var.key == "web" ? "${var.project}-${var.environment}" : "${var.project}-${var.environment}-${var.key}"`.'
predictions:
  ignore-on-create:
    prompt: You add `ignore_changes = [name]` to the cluster, and the key `batch` to the map. What does the plan do?
    steps:
      - {
          edit: main.tf,
          from: "    web = { insights = true }\n",
          to: "    web   = { insights = true }\n    batch = { insights = false }\n",
        }
      - {
          edit: modules/cluster/main.tf,
          from: "  }\n}",
          to: "  }\n\n  lifecycle {\n    ignore_changes = [name]\n  }\n}",
        }
      - run: terraform plan
    options:
      - text: Fails, as the new cluster would have no name
        when: { exit: 1 }
        why: '`ignore_changes` ignores changes. A new object has nothing to change from.'
      - text: Creates `shop-prod-batch`, and leaves the web cluster
        correct: true
        when: { counts: [1, 0, 0], prints: ['"shop-prod-batch"'] }
        why: The argument is used when an object is created, and disregarded from then on.
      - text: Creates `shop-prod-batch`, and replaces the web cluster
        when: { counts: [2, 0, 1] }
        why: An ignored difference cannot force a replacement.
walkthrough:
  - { cell: plan-again, expect: { counts: [1, 0, 1], forces: { 'module.cluster["web"].*': [name] } } }
