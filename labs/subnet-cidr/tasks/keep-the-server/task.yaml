title: Provide the new range
goal: Give the VPC a subnet on `10.0.8.0/22`. The orders server must survive, and so must the network under it.
open: main.tf
setup:
  - overlay: later
  - remove: reviewed.tfplan
  - run: terraform apply -auto-approve
  - cloud: { update: { type: aws_instance }, contents: [{ count: 4812, what: orders }] }
rules:
  - id: keep-server
    says: The orders server survives
    keep: [aws_instance.orders]
    advice: A server cannot move between subnets, so its subnet has to stay as it is.
  - id: keep-network
    says: The VPC and the server's subnet survive
    keep: [aws_vpc.shop, aws_subnet.app]
  - id: new-range
    says: The server's VPC has a subnet on `10.0.8.0/22`
    exists:
      type: aws_subnet
      where: { cidr_block: 10.0.8.0/22, vpc_id: { $of: aws_vpc.shop } }
hints:
  - The request is for a range to exist. It does not say that the old one has to go.
  - Any edit to an existing `cidr_block` replaces that object and what stands on it. A new block replaces nothing.
  - Leave `aws_subnet.app` alone. Add a second `aws_subnet` with `vpc_id = aws_vpc.shop.id` and the new range, for a plan of `1 to add` and nothing else.
predictions:
  renumber:
    prompt: You change the subnet's `cidr_block` to `10.0.8.0/22`. What happens to the server?
    steps:
      - { edit: main.tf, from: 10.0.2.0/24, to: 10.0.8.0/22 }
      - run: terraform plan
    options:
      - text: It is moved to the new subnet, in place
        when: { actions: { aws_instance.orders: update } }
        why: AWS cannot move a server to another subnet.
      - text: It is replaced, along with the subnet
        correct: true
        when: { counts: [2, 0, 2], forces: { aws_instance.orders: [subnet_id] } }
        why: '`subnet_id` becomes `(known after apply)`, which forces replacement. The orders go with the disk.'
      - text: Nothing, as its block has not changed
        when: { actions: { aws_instance.orders: no-op } }
        why: Its text has not changed, but a value that it refers to has.
  in-use:
    prompt: You renumber the subnet, add `ignore_changes = [subnet_id]` to the server, and apply. What happens?
    steps:
      - { edit: main.tf, from: 10.0.2.0/24, to: 10.0.8.0/22 }
      - {
          edit: server.tf,
          from: '  tags = {',
          to: "  lifecycle {\n    ignore_changes = [subnet_id]\n  }\n\n  tags = {",
        }
      - run: terraform apply
    options:
      - text: The plan leaves the server alone, and the apply fails
        correct: true
        when: { exit: 1, counts: [1, 0, 1], prints: [DependencyViolation] }
        why: AWS will not delete a subnet while anything is in it.
      - text: The subnet is replaced under the running server
        when: { prints: [Apply complete] }
        why: The plan says so, but the cloud has the last word.
      - text: The server is replaced all the same
        when: { actions: { aws_instance.orders: replace } }
        why: '`ignore_changes` does take the server out of the plan. It cannot take it out of the subnet.'
  overlap:
    prompt: You add a second subnet on `10.0.0.0/22`, which takes in `10.0.2.0/24`, and apply. When do you find out?
    steps:
      - append: main.tf
        text: |
          resource "aws_subnet" "wide" {
            vpc_id     = aws_vpc.shop.id
            cidr_block = "10.0.0.0/22"
          }
      - run: terraform apply
    options:
      - text: At the plan, which fails
        when: { exit: 1, omits: [Enter a value] }
        why: The plan checks that the range is well formed. It does not ask AWS whether it is free.
      - text: Never, as subnets may overlap
        when: { prints: [Apply complete] }
        why: Each address in a VPC belongs to one subnet at most.
      - text: At the apply, after a clean plan
        correct: true
        when: { exit: 1, counts: [1, 0, 0], prints: [Enter a value, InvalidSubnet.Conflict] }
        why: AWS refuses a range that overlaps another subnet's, or that lies outside the VPC's.
walkthrough:
  - { edit: main.tf, from: 10.0.2.0/24, to: 10.0.8.0/22 }
  - { run: terraform apply, expect: { prints: ['2 added, 0 changed, 2 destroyed'] } }
  - append: main.tf
    text: |
      resource "aws_subnet" "outside" {
        vpc_id     = aws_vpc.shop.id
        cidr_block = "10.1.0.0/24"
      }
  - { run: terraform apply, expect: { exit: 1, prints: [InvalidSubnet.Range] } }
