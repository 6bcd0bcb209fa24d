provider "aws" {
  region = "eu-west-1"
}

variable "name" {}
variable "range" {}

variable "owner" {
  default = "nobody"
}

module "network" {
  source = "../../modules/network"
  name   = var.name
  range  = var.range
  owner  = var.owner
}
