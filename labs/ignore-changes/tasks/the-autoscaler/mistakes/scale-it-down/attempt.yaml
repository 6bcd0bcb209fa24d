title: Apply first, and ignore the size afterwards
fails: size-left-alone
steps:
  - event: sale
  - { edit: main.tf, from: e2-standard-4, to: e2-standard-8 }
  - run: terraform apply
  - { edit: main.tf, from: "  }\n}", to: "  }\n\n  lifecycle {\n    ignore_changes = [node_count]\n  }\n}" }
  - event: sale
