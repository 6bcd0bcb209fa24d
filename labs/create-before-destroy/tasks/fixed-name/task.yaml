title: Change the port, with no gap
goal: Move the target group to port 8080. Whenever `var.port` changes, the new group must exist before the old one goes. The service must survive.
open: main.tf
rules:
  - id: keep-service
    says: The service survives
    keep: [aws_ecs_service.web]
  - id: new-port
    says: The target group gives way to one on port 8080, in the same VPC
    replace: [aws_lb_target_group.web]
    with: { port: 8080, vpc_id: { $of: aws_vpc.shop } }
  - id: served
    says: The service is behind the new group
    keep: [aws_ecs_service.web]
    with: { load_balancer: { target_group_arn: { $of: aws_lb_target_group.web, attribute: arn } } }
probes:
  - id: no-gap
    says: At each later change of port, the new group is created first
    advice: That takes `create_before_destroy`, and a name that differs every time.
    steps:
      - run: terraform apply -var port=9090
        expect: { actions: { '*aws_lb_target_group.*': create-then-delete } }
      - run: terraform apply -var port=9443
        expect: { actions: { '*aws_lb_target_group.*': create-then-delete } }
    rules:
      - { id: port, says: The port follows, exists: { type: aws_lb_target_group, where: { port: 9443 } } }
    may_replace:
      - { type: aws_lb_target_group }
      - { type: random_id }
      - { type: random_integer }
      - { type: random_pet }
      - { type: random_string }
      - { type: terraform_data }
hints:
  - Two groups have to exist at once. What stops them?
  - Each successor needs a name of its own. The provider can make one up, or you can build one from what changes.
  - Keep the `lifecycle` block, and swap `name` for `name_prefix = "web-"`.
predictions:
  same-name:
    prompt: The plan is clean. You apply it. What happens?
    steps:
      - overlay: create-first
      - run: terraform apply
    options:
      - text: The new group is created, and then the old one is destroyed
        when: { prints: [Apply complete] }
        why: That is the plan. But both groups would be called `storefront`.
      - text: The create fails, and the old group stays
        correct: true
        when: { exit: 1, prints: [DuplicateTargetGroupName], omits: [Destroying] }
        why: Names are unique, and the old group still has this one. Nothing is lost, and nothing has changed.
      - text: Terraform falls back to destroying first
        when: { prints: [Destroying] }
        why: It never changes a plan while it applies it.
walkthrough:
  - overlay: create-first
  - { cell: plan, expect: { actions: { aws_lb_target_group.web: create-then-delete }, prints: ['+/-'] } }
