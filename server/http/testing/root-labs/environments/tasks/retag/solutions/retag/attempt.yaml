title: Change the variable file
steps:
  - { edit: envs/prod/prod.tfvars, from: '"web"', to: '"data"' }
