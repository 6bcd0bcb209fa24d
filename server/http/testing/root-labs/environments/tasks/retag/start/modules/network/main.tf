variable "name" {}
variable "range" {}
variable "owner" {}

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
  tags       = { Name = var.name, Owner = var.owner }
}

resource "aws_subnet" "app" {
  vpc_id     = aws_vpc.main.id
  cidr_block = var.range
  tags       = { Name = "${var.name}-app" }
}
