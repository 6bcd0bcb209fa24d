title: Move the subnet
goal: Put the subnet on `10.0.2.0/24`, with its `Name` tag, and free the old range. The VPC must survive.
open: main.tf
rules:
  - id: keep-vpc
    says: The VPC survives
    keep: [aws_vpc.shop]
    advice: Only the subnet's range has to change.
  - id: new-range
    says: The subnet gives way to one on `10.0.2.0/24`, in the same VPC
    replace: [aws_subnet.app]
    with: { cidr_block: 10.0.2.0/24, vpc_id: { $of: aws_vpc.shop }, tags: { Name: shop-app } }
hints:
  - Two blocks in `main.tf` have a `cidr_block`. Only one of them clashes with the VPN.
  - A subnet's range is fixed when it is created, so Terraform has to replace it. Here that is intended.
  - In `aws_subnet.app`, set `cidr_block = "10.0.2.0/24"`. The plan should end in `1 to add, 0 to change, 1 to destroy`.
predictions:
  new-tag:
    prompt: You change the subnet's `Name` tag from `shop-app` to `shop-web`. What does the plan do?
    steps:
      - { edit: main.tf, from: shop-app, to: shop-web }
      - run: terraform plan
    options:
      - text: Updates the subnet in place
        correct: true
        when: { counts: [0, 1, 0], prints: ['will be updated in-place'] }
        why: A tag is a label on the subnet, and AWS can change it at any time.
      - text: Destroys the subnet and creates another
        when: { counts: [1, 0, 1] }
        why: The `Name` tag looks like an identity, but AWS knows a subnet by its id.
      - text: Nothing, as tags are not infrastructure
        when: { counts: [0, 0, 0] }
        why: Terraform manages tags like any other argument.
  new-range:
    prompt: You change the subnet's `cidr_block` from `10.0.1.0/24` to `10.0.2.0/24`. What does the plan do?
    steps:
      - { edit: main.tf, from: 10.0.1.0/24, to: 10.0.2.0/24 }
      - run: terraform plan
    options:
      - text: Updates the subnet in place
        when: { counts: [0, 1, 0] }
        why: AWS has no call that renumbers a subnet, so Terraform has none to make.
      - text: Destroys the subnet and creates another
        correct: true
        when: { counts: [1, 0, 1] }
        why: The range is fixed for the subnet's life. The only way to another range is another subnet.
      - text: Replaces both the subnet and its VPC
        when: { counts: [2, 0, 2] }
        why: A replacement spreads to what depends on an object, not to what it depends on.
      - text: Adds a second subnet and leaves the first
        when: { counts: [1, 0, 0] }
        why: One block manages one subnet. The old one is no longer described, so it goes.
questions:
  summary:
    prompt: 'A plan ends in `Plan: 3 to add, 1 to change, 3 to destroy.` What do you know for certain?'
    options:
      - text: Three objects are replaced
        why: Perhaps. Three unrelated creates and three destroys give the same line.
      - text: Three objects that exist now will be gone
        correct: true
        why: Whether or not something takes their place, they and what they hold are lost.
      - text: Nothing is lost, as the adds cancel the destroys
        why: A successor has the same settings, but none of the data.
walkthrough:
  - { edit: main.tf, from: 10.0.1.0/24, to: 10.0.2.0/24 }
  - cell: plan
    expect:
      counts: [1, 0, 1]
      forces: { aws_subnet.app: [cidr_block] }
      actions: { aws_vpc.shop: no-op }
      prints:
        [
          '-/+',
          'must be replaced',
          '# forces replacement',
          '(known after apply)',
          '1 to add, 0 to change, 1 to destroy',
        ]
  - { cell: apply, answer: y, expect: { exit: 1, prints: [Apply cancelled] } }
  - cell: apply
    expect:
      {
        prints:
          ['must be replaced', 'Enter a value', 'Apply complete! Resources: 1 added, 0 changed, 1 destroyed'],
      }
