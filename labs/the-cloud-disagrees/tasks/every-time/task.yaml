title: End the loop
goal: Put the server in the `ssh` group as well as `metrics`. It must survive, and the next plan must be empty.
open: main.tf
rules:
  - id: keep-server
    says: The server survives
    keep: [aws_instance.metrics]
  - id: in-metrics
    says: It is in the `metrics` group
    keep: [aws_instance.metrics]
    with: { vpc_security_group_ids: { $has: { $of: aws_security_group.metrics } } }
  - id: in-ssh
    says: It is in the `ssh` group
    keep: [aws_instance.metrics]
    with: { vpc_security_group_ids: { $has: { $of: aws_security_group.ssh } } }
    advice: An argument that is ignored can no longer be changed.
hints:
  - Which argument does AWS report the group under?
  - That one is compared correctly, and can also be changed in place.
  - Swap `security_groups` for `vpc_security_group_ids`, with both groups' ids.
predictions:
  fresh-plan:
    prompt: The code has not changed since it was applied, and nobody has touched the cloud. What does the plan do?
    steps:
      - run: terraform plan
    options:
      - text: Nothing
        when: { counts: [0, 0, 0] }
        why: Only if the cloud gives back what it was given.
      - text: Replaces the server
        correct: true
        when: { forces: { aws_instance.metrics: [security_groups] } }
        why: The code says one group, the cloud says none, and this argument is fixed for life.
  apply-again:
    prompt: You let it replace the server, to settle the matter. What does the next plan do?
    steps:
      - run: terraform apply -auto-approve
      - run: terraform plan
    options:
      - text: Nothing, as the new server was made from this code
        when: { counts: [0, 0, 0] }
        why: So was the old one.
      - text: Replaces the server again
        correct: true
        when: { counts: [1, 0, 1] }
        why: The same request gets the same answer.
walkthrough:
  - { cell: plan, expect: { counts: [1, 0, 1] } }
  - { cell: show, expect: { prints: ['vpc_security_group_ids = [ "sg-'] } }
