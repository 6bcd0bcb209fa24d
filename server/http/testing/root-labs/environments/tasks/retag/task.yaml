title: Hand prod over
goal: Set the owner of prod's VPC to `data`. The VPC and its subnet must survive.
open: envs/prod/main.tf
setup:
  - context: { root: envs/staging, variables: { name: staging, range: 10.0.9.0/24 } }
  - run: terraform init
  - run: terraform apply -auto-approve
  - context: { root: envs/prod, var_files: [envs/prod/prod.tfvars] }
  - run: terraform init
  - run: terraform apply -auto-approve
rules:
  - id: retagged
    says: The VPC belongs to data
    keep: [module.network.aws_vpc.main]
    with: { tags: { Owner: data } }
  - { id: keep-subnet, says: The subnet survives, keep: [module.network.aws_subnet.app] }
hints: [The owner is a variable., Prod has a variable file., Change it there.]
