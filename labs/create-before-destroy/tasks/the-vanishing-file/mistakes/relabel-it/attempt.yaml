title: Give the block a new label, and apply until the file is back
fails: next-change
steps:
  - { edit: main.tf, from: workers = 4, to: workers = 8 }
  - { edit: main.tf, from: '"config"', to: '"settings"' }
  - run: terraform apply
  - run: terraform apply
