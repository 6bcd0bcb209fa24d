title: Say what it is for
goal: The auditor will settle for a tag. Give the group `Purpose = "Public storefront"`, and its rule the description `HTTPS from anywhere`. The group and the server must survive.
open: main.tf
rules:
  - id: keep-group
    says: The security group and the server survive
    keep: [aws_security_group.web, aws_instance.web]
    advice: The group's own `description` is fixed for life.
  - id: explained
    says: The group has its `Purpose` tag, and the rule its description
    keep: [aws_security_group.web]
    with:
      tags: { Purpose: Public storefront }
      ingress:
        $all:
          - $has: { from_port: 443, cidr_blocks: { $has: 0.0.0.0/0 }, description: HTTPS from anywhere }
          - $not: { $has: { from_port: 443, description: null } }
hints:
  - If you added `description` to the group itself, take it out again.
  - Tags change in place, and so do rules, descriptions included.
  - Add `tags = { Purpose = "Public storefront" }` to the group, and `description = "HTTPS from anywhere"` inside its `ingress` block.
predictions:
  description:
    prompt: You add `description = "Public storefront"` to the group. What happens to it?
    steps:
      - {
          edit: main.tf,
          from: "  name = \"shop-web\"\n",
          to: "  name        = \"shop-web\"\n  description = \"Public storefront\"\n",
        }
      - run: terraform plan
    options:
      - text: It is updated in place
        when: { actions: { aws_security_group.web: update } }
        why: It is only a comment, but AWS has no call that changes it.
      - text: It is replaced
        correct: true
        when: { forces: { aws_security_group.web: [description] } }
        why: A group's description is fixed when the group is made.
  rule-description:
    prompt: You add a `description` inside the `ingress` block instead. What happens to the group?
    steps:
      - {
          edit: main.tf,
          from: "  ingress {\n",
          to: "  ingress {\n    description = \"HTTPS from anywhere\"\n",
        }
      - run: terraform plan
    options:
      - text: It is updated in place
        correct: true
        when: { counts: [0, 1, 0] }
        why: The same word, one level down, follows another rule. Rules come and go on a living group.
      - text: It is replaced
        when: { actions: { aws_security_group.web: replace } }
        why: What forces replacement is set for each argument, not for each word.
walkthrough:
  - {
      edit: main.tf,
      from: "  name = \"shop-web\"\n",
      to: "  name        = \"shop-web\"\n  description = \"Public storefront\"\n",
    }
  - { cell: apply, expect: { exit: 1, prints: ['"Managed by Terraform" ->', DependencyViolation] } }
