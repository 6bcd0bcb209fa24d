title: Make it safe to merge
goal: Deliver the four things in the description. Everything that exists today must survive. The clean-ups are yours to keep, mend or drop.
open: main.tf
livePlan: false
setup:
  - run: terraform init
  - run: terraform apply -auto-approve
  - overlay: branch
rules:
  - id: keep-everything
    says: Everything that exists today survives
    keep: ['*']
  - id: bigger-database
    says: The database is a `db.m7g.xlarge`
    keep: [aws_db_instance.db]
    with: { instance_class: db.m7g.xlarge }
  - id: coupons
    says: There is a queue called `shop-coupons`
    exists: { type: aws_sqs_queue, where: { name: shop-coupons } }
  - id: recovery
    says: The carts have point-in-time recovery
    keep: [aws_dynamodb_table.carts]
    with: { point_in_time_recovery: { enabled: true } }
  - id: tagged
    says: The search server is tagged `Environment = "production"`
    keep: [module.search.aws_instance.this]
    with: { tags: { Environment: production } }
hints:
  - Five objects are lost, to five causes. Two objects share one cause, and one object has two.
  - Look for a changed address, a shifted index, a value that flows into a name, a read that is put off, and an argument that is fixed for life.
  - Move `aws_db_instance.db` to `orders`, and drop `storage_encrypted`. Put `coupons` last. Keep `prefix` at `shop-prod`. Remove the module's `depends_on`.
predictions:
  first-look:
    prompt: Read the code, but do not plan yet. Production has five objects. How many would this pull request destroy?
    steps:
      - run: terraform plan
    options:
      - text: None, as it says
        when: { prints: [', 0 to destroy'] }
        why: The description says what its author meant.
      - text: One
        when: { prints: [', 1 to destroy'] }
        why: There is more than one thing to find.
      - text: Three
        when: { prints: [', 3 to destroy'] }
        why: Some losses are marked `must be replaced`, and some are not.
      - text: All five
        correct: true
        when: { counts: [6, 0, 5] }
        why: And each edit, read alone, looks reasonable.
walkthrough:
  - { cell: plan, expect: { counts: [6, 0, 5] } }
