title: Adopt the table
goal: Bring `carts` under Terraform exactly as it is, with its baskets and its tag.
open: main.tf
setup:
  - run: terraform init
  - run: terraform apply -auto-approve
  - cloud:
      create: aws_dynamodb_table
      set:
        name: carts
        billing_mode: PAY_PER_REQUEST
        hash_key: customerId
        attribute: [{ name: customerId, type: S }]
        tags: { Backup: nightly }
      contents: [{ count: 38112, what: baskets }]
  - overlay: from-memory
rules:
  - id: keep-carts
    says: The table survives, managed by Terraform
    keep: [{ type: aws_dynamodb_table, where: { name: carts } }]
    at: '*'
  - id: as-it-is
    says: The table keeps its `Backup` tag and its billing mode
    exists:
      type: aws_dynamodb_table
      where: { name: carts, billing_mode: PAY_PER_REQUEST, tags: { Backup: nightly } }
    advice: An update in place can do harm too. The nightly backup finds its tables by that tag.
probes:
  - id: described
    says: The code describes the table as it is, and could build it again
    advice: Ignoring a difference leaves the wrong value in the code. Write down the real one.
    steps:
      - cloud: { delete: { type: aws_dynamodb_table, where: { name: carts } } }
      - run: terraform apply
    rules:
      - id: same-table
        says: It has the same key and tag
        exists:
          {
            type: aws_dynamodb_table,
            where: { name: carts, hash_key: customerId, tags: { Backup: nightly } },
          }
hints:
  - With the `import` block in place, the plan shows every difference between the table and the code.
  - One difference forces a replacement. Another would quietly remove something.
  - The key is spelt `customerId`, in `hash_key` and in `attribute`. Also add `tags = { Backup = "nightly" }`.
predictions:
  no-import:
    prompt: The block names a table that exists already. You apply it as it is. What happens?
    steps:
      - run: terraform apply
    options:
      - text: Terraform finds the table, and starts to manage it
        when: { prints: [Apply complete] }
        why: Terraform never goes looking. What is not in its state does not exist for it.
      - text: It plans a create, and the cloud refuses
        correct: true
        when: { exit: 1, counts: [1, 0, 0] }
        why: The name is taken. That is lucky, since without unique names you would get a second, empty object.
  with-import:
    prompt: With the `import` block, what does the plan do? The **Cloud** tab shows the real table.
    steps:
      - overlay: import
      - run: terraform plan
    options:
      - text: Imports the table, and leaves it as it is
        when: { counts: [0, 0, 0] }
        why: Only if the block matches the table, and this one was written from memory.
      - text: Imports the table, and then replaces it
        correct: true
        when: { counts: [1, 0, 1], forces: { aws_dynamodb_table.carts: [hash_key] } }
        why: The real key is `customerId`, and a table's key is fixed for life.
      - text: Refuses, as the block does not match
        when: { exit: 1 }
        why: A mismatch is not an error. It is work to be done.
walkthrough:
  - overlay: import
  - {
      cell: plan,
      expect:
        { prints: ['1 to import', '"customerId" -> "customer_id"', this will destroy the imported resource] },
    }
