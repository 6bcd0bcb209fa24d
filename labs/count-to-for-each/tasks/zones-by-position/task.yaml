title: Pin the subnets down
goal: Add a third subnet, `10.0.2.0/24` in `eu-west-1c`. The server and both subnets must survive, whatever zones the account gains.
open: main.tf
rules:
  - id: keep-network
    says: The server and both subnets survive
    keep: [aws_instance.search, 'aws_subnet.app*']
  - id: third-subnet
    says: The VPC has a subnet on `10.0.2.0/24` in `eu-west-1c`
    exists:
      type: aws_subnet
      where: { cidr_block: 10.0.2.0/24, availability_zone: eu-west-1c, vpc_id: { $of: aws_vpc.shop } }
probes:
  - id: another-zone
    says: More new zones, at either end of the list, change nothing
    advice: Skipping the first name works for today's list only.
    steps:
      - cloud: { create: aws_availability_zone, set: { name: eu-west-1-ams-1a } }
      - cloud: { create: aws_availability_zone, set: { name: eu-west-1d } }
      - run: terraform apply
hints:
  - The subnets are in `eu-west-1a` and `eu-west-1b`. Does the code say so anywhere?
  - A zone is fixed for a subnet's life, so it should come from a value that only you can change.
  - 'Write the zones down, as in `availability_zone = ["eu-west-1a", "eu-west-1b", "eu-west-1c"][count.index]`, with `count = 3`.'
events:
  new-zone:
    title: Another team opts in to a Local Zone
    text: They switch on `eu-west-1-dub-1a` for the whole account. They do not touch your network or your code.
    steps:
      - cloud: { create: aws_availability_zone, set: { name: eu-west-1-dub-1a } }
predictions:
  shifted:
    prompt: The account has one more zone, and your code is unchanged. What does the plan do?
    steps:
      - event: new-zone
      - run: terraform plan
    options:
      - text: Nothing
        when: { counts: [0, 0, 0] }
        why: Only if the new name came last. The list is sorted, and `-` sorts before `a`.
      - text: Replaces both subnets, and the server
        correct: true
        when: { counts: [3, 0, 3] }
        why: The new zone is `names[0]`, and the others have moved along.
      - text: Adds a subnet in the new zone
        when: { counts: [1, 0, 0] }
        why: '`count` is still 2.'
walkthrough:
  - event: new-zone
  - { cell: plan-zones, expect: { forces: { 'aws_subnet.app*': [availability_zone] } } }
