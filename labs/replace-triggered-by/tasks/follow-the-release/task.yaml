title: A new server for each release
goal: Make every change of `var.release` replace the renderer. Leave the release at 41 for now. The cache's disk must survive, today and at each release.
open: main.tf
rules:
  - id: keep-cache
    says: The cache's disk survives
    keep: [aws_ebs_volume.cache]
  - id: same-release
    says: The renderer is still on release 41
    exists: { type: aws_instance, where: { tags: { Release: { $any: ['41', null] } } } }
  - id: attached
    says: The disk is attached to the renderer
    exists:
      type: aws_volume_attachment
      where: { volume_id: { $of: aws_ebs_volume.cache }, instance_id: { $of: aws_instance.renderer } }
may_replace: [aws_instance.renderer, aws_volume_attachment.cache]
probes:
  - id: next-release
    says: Each later release replaces the renderer, and keeps the disk
    advice: The trigger goes on the object that is to be replaced, and names the object that changes.
    steps:
      - run: terraform apply -var release=99
        expect: { actions: { '*aws_instance.*': replace } }
      - run: terraform apply -var release=100
        expect: { actions: { '*aws_instance.*': replace } }
    rules:
      - { id: rebuilt, says: It is rebuilt, replace: [{ type: aws_instance }] }
      - id: attached
        says: The disk is attached to it
        exists:
          type: aws_volume_attachment
          where: { volume_id: { $of: aws_ebs_volume.cache }, instance_id: { $of: aws_instance.renderer } }
    may_replace: [{ type: aws_volume_attachment }, { type: terraform_data }, { type: null_resource }]
hints:
  - You need a resource that changes whenever the variable does, and a line from it to the server.
  - '`replace_triggered_by` goes in the `lifecycle` block of the server, and takes a list of references.'
  - Add the `terraform_data` block above, and `lifecycle { replace_triggered_by = [terraform_data.release] }` to `aws_instance.renderer`.
predictions:
  tag-only:
    prompt: You change `release` from 41 to 42. What happens to the server?
    steps:
      - run: terraform plan -var release=42
    options:
      - text: It is updated in place
        correct: true
        when: { counts: [0, 1, 0] }
        why: To Terraform it is only a tag. It knows nothing of what the server does with it.
      - text: It is replaced
        when: { actions: { aws_instance.renderer: replace } }
        why: No argument that is fixed for life has changed.
  variable:
    prompt: You add `replace_triggered_by = [var.release]` to the server. What happens?
    steps:
      - {
          edit: main.tf,
          from: "var.release\n  }\n",
          to: "var.release\n  }\n\n  lifecycle {\n    replace_triggered_by = [var.release]\n  }\n",
        }
      - run: terraform plan -var release=42
    options:
      - text: The server is replaced at each new release
        when: { actions: { aws_instance.renderer: replace } }
        why: Terraform keeps no earlier value of a variable to compare with.
      - text: The configuration is refused
        correct: true
        when: { exit: 1, prints: [replace_triggered_by] }
        why: Only resources, and their attributes, can be triggers.
