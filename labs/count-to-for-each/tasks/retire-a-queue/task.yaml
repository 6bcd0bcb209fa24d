title: Retire a queue
goal: Remove `shop-emails`. The other three must survive, and from now on it must be safe to take any name out of `var.queues`.
open: main.tf
rules:
  - id: keep-queues
    says: Orders, refunds and invoices survive, with their messages
    keep: ['aws_sqs_queue.work[1]', 'aws_sqs_queue.work[2]', 'aws_sqs_queue.work[3]']
  - id: retired
    says: '`shop-emails` is destroyed'
    destroy: ['aws_sqs_queue.work[0]']
  - id: stays-gone
    says: No new `shop-emails` takes its place
    exists: { type: aws_sqs_queue, where: { name: shop-emails } }
    count: 0
    advice: While `"emails"` is in the list, Terraform makes a queue for it.
probes:
  - id: any-name
    says: Taking `orders` out of the list removes that queue, and no other
    advice: While queues are filed by position, the next edit to the list shifts them again.
    steps:
      - run: terraform apply -var 'queues=["refunds","invoices"]'
    rules:
      - { id: removed, says: It is removed, destroy: ['aws_sqs_queue.work[1]'] }
  - id: other-names
    says: Taking the other two names out leaves `shop-orders` as it is
    advice: Any name must be safe to take out, wherever it stands in the list.
    steps:
      - run: terraform apply -var 'queues=["orders"]'
    rules:
      - { id: removed, says: They are removed, destroy: ['aws_sqs_queue.work[2]', 'aws_sqs_queue.work[3]'] }
hints:
  - Each queue needs an address that does not depend on the others.
  - Use `for_each = toset(var.queues)` and `each.key`. Then tell Terraform which index became which key.
  - Take `"emails"` out of the list, and write three `moved` blocks, such as `from = aws_sqs_queue.work[1]` and `to = aws_sqs_queue.work["orders"]`. Index 0 gets none, so it is destroyed.
predictions:
  remove-first:
    prompt: You take `"emails"` out of the list. How many of the four queues are destroyed?
    steps:
      - { edit: main.tf, from: '"emails", ', to: '' }
      - run: terraform plan
    options:
      - text: One
        when: { counts: [0, 0, 1] }
        why: One fewer is left at the end, but they are not the same queues.
      - text: All four
        correct: true
        when: { counts: [3, 0, 4] }
        why: Three are replaced as their names shift, and the last position is destroyed outright.
  convert:
    prompt: You change `count` to `for_each = toset(var.queues)`, with the same four names. What does the plan do?
    steps:
      - { edit: main.tf, from: 'count = length(var.queues)', to: 'for_each = toset(var.queues)' }
      - { edit: main.tf, from: 'var.queues[count.index]', to: each.key }
      - run: terraform plan
    options:
      - text: Destroys four queues, and creates four
        correct: true
        when: { counts: [4, 0, 4], omits: [must be replaced] }
        why: Every address has changed, and the plan never says `must be replaced`.
      - text: Matches the queues by name, and changes nothing
        when: { counts: [0, 0, 0] }
        why: Terraform does not guess. `[1]` and `["orders"]` are unrelated until you relate them.
