title: Bigger machines, same number
goal: Move the pool to `e2-standard-8`. It must survive, at whatever size the autoscaler has chosen, today and tomorrow.
open: main.tf
rules:
  - id: keep-pool
    says: The pool survives
    keep: [google_container_node_pool.web]
  - id: size-left-alone
    says: Terraform never changes its size
    keep: [google_container_node_pool.web]
    untouched: [node_count]
    advice: The size is the autoscaler's. Even one apply that sets it can take the shop down.
  - id: bigger
    says: Its machines are `e2-standard-8`
    keep: [google_container_node_pool.web]
    with: { node_config: { machine_type: e2-standard-8 } }
    advice: Ignore too much, and your own changes are ignored as well.
probes:
  - id: scales-again
    says: When the autoscaler next changes the size, an apply leaves it alone
    advice: Any number that you write will be wrong within the hour.
    steps:
      - cloud: { update: { type: google_container_node_pool }, set: { node_count: 14 } }
      - run: terraform apply
    rules:
      - { id: size, says: The size stays, keep: [google_container_node_pool.web], with: { node_count: 14 } }
hints:
  - Two arguments differ, and only one of them is yours.
  - Tell Terraform to use `node_count` when it creates the pool, and never after.
  - Add `lifecycle { ignore_changes = [node_count] }` to the pool, and change `machine_type`.
events:
  sale:
    title: The sale begins
    text: Traffic triples, and the autoscaler takes the pool from 3 nodes to 9.
    steps:
      - cloud: { update: { type: google_container_node_pool }, set: { node_count: 9 } }
predictions:
  machine-type:
    prompt: You change the pool's `machine_type`. What happens to the pool?
    steps:
      - { edit: main.tf, from: e2-standard-4, to: e2-standard-8 }
      - run: terraform plan
    options:
      - text: It is updated in place
        correct: true
        when: { counts: [0, 1, 0] }
        why: Google rolls the nodes within the pool. Older providers replaced it, and many guides still say so.
      - text: It is replaced
        when: { counts: [1, 0, 1] }
        why: That was so once. What replaces depends on the provider's version, so trust the plan over your memory.
  spot:
    prompt: You add `spot = true` to the same `node_config` instead. What happens to the pool?
    steps:
      - { edit: main.tf, from: '    machine_type', to: "    spot         = true\n    machine_type" }
      - run: terraform plan
    options:
      - text: It is replaced
        correct: true
        when: { counts: [1, 0, 1] }
        why: Whether its nodes are spot machines is fixed for a pool's life.
      - text: It is updated in place
        when: { counts: [0, 1, 0] }
        why: Neighbours in one block can follow different rules.
  typo:
    prompt: You write `ignore_changes = [nodes]`, which is not an argument of the pool. What happens?
    steps:
      - { edit: main.tf, from: "  }\n}", to: "  }\n\n  lifecycle {\n    ignore_changes = [nodes]\n  }\n}" }
      - run: terraform validate
    options:
      - text: Nothing is ignored, and nothing is said
        when: { prints: [Success] }
        why: These are references and not strings, so Terraform can check them.
      - text: The configuration fails validation
        correct: true
        when: { exit: 1, prints: [Unsupported attribute] }
        why: Each name is checked against the resource's schema.
walkthrough:
  - event: sale
  - { edit: main.tf, from: e2-standard-4, to: e2-standard-8 }
  - { cell: plan, expect: { counts: [0, 1, 0], prints: ['node_count = 9 -> 3'] } }
