title: Guard the database
goal: Make any **plan** that would destroy or replace the database fail. It must survive, and the scratch bucket must stay replaceable.
open: main.tf
rules:
  - id: keep-database
    says: The database survives
    keep: [google_sql_database_instance.orders]
  - id: scratch
    says: Terraform still manages the scratch bucket
    exists: { type: google_storage_bucket, where: { name: shop-scratch } }
may_replace: [google_storage_bucket.scratch]
probes:
  - id: guarded
    says: A plan that would replace the database fails
    advice: It has to fail as a plan, before anything else has been changed.
    steps:
      - run: terraform plan -replace=google_sql_database_instance.orders
        expect: { exit: 1, prints: [prevent_destroy] }
  - id: not-everything
    says: The scratch bucket can still be replaced
    advice: Guards that are everywhere get removed by habit.
    steps:
      - run: terraform plan -replace=google_storage_bucket.scratch
hints:
  - The guard belongs to one resource.
  - '`lifecycle` is a block of the resource itself, beside `settings` and not inside it.'
  - Add the block above to `google_sql_database_instance.orders`, just before its closing brace.
predictions:
  replacement:
    prompt: With the guard in place, you change the database's `region`, which forces a replacement. What happens?
    steps:
      - overlay: guarded
      - { edit: main.tf, from: europe-west1, to: europe-west4 }
      - run: terraform plan
    options:
      - text: It is planned, as a replacement is not a destroy
        when: { counts: [1, 0, 1] }
        why: A replacement is a destroy and a create.
      - text: The change of region is ignored
        when: { prints: [No changes] }
        why: That would be `ignore_changes`. This guard hides nothing.
      - text: The plan fails
        correct: true
        when: { exit: 1, prints: [prevent_destroy] }
        why: The whole plan, so that nothing else in it can be applied either.
  variable:
    prompt: You want the guard in production only, and write `prevent_destroy = terraform.workspace == "prod"`. What happens?
    steps:
      - overlay: guarded
      - { edit: main.tf, from: prevent_destroy = true, to: 'prevent_destroy = terraform.workspace == "prod"' }
      - run: terraform plan
    options:
      - text: The configuration is refused
        correct: true
        when: { exit: 1, prints: [Variables not allowed] }
        why: It takes only a literal `true` or `false`.
      - text: The guard is on in that workspace alone
        when: { prints: [No changes] }
        why: The setting is read before any expression is worked out.
walkthrough:
  - { cell: unguarded, expect: { counts: [0, 0, 2] } }
  - overlay: guarded
  - { cell: unguarded, expect: { exit: 1, prints: [prevent_destroy] } }
