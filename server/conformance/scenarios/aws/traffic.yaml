balancer-name:
  config: &balancer |
    resource "aws_vpc" "main" { cidr_block = "10.0.0.0/16" }
    resource "aws_subnet" "app" {
      count             = 2
      vpc_id            = aws_vpc.main.id
      cidr_block        = "10.0.${count.index}.0/24"
      availability_zone = ["us-east-1a", "us-east-1b"][count.index]
    }
    resource "aws_lb" "web" {
      name     = "${basename(path.module)}-one"
      internal = false
      subnets  = aws_subnet.app[*].id
      tags     = { Team = "core" }
    }
  edits: { -one: -two }

balancer-internal:
  config: *balancer
  edits: { 'false': 'true' }

balancer-tags:
  config: *balancer
  edits: { core: platform }

subnet-group-name:
  config: |
    resource "aws_vpc" "main" { cidr_block = "10.0.0.0/16" }
    resource "aws_subnet" "data" {
      count             = 2
      vpc_id            = aws_vpc.main.id
      cidr_block        = "10.0.${count.index}.0/24"
      availability_zone = ["us-east-1a", "us-east-1b"][count.index]
    }
    resource "aws_db_subnet_group" "data" {
      name       = "${basename(path.module)}-one"
      subnet_ids = aws_subnet.data[*].id
    }
  edits: { -one: -two }

address-tags:
  config: |
    resource "aws_eip" "nat" {
      domain = "vpc"
      tags   = { Team = "core" }
    }
  edits: { core: platform }

record-ttl:
  config: &record |
    resource "aws_route53_zone" "shop" { name = "${basename(path.module)}.example.com" }
    resource "aws_route53_record" "web" {
      zone_id = aws_route53_zone.shop.zone_id
      name    = "www.${basename(path.module)}.example.com"
      type    = "A"
      ttl     = 60
      records = ["203.0.113.7"]
    }
  edits: { '= 60': '= 300' }

record-name:
  config: *record
  edits: { www.: web. }

route-destination:
  config: |
    resource "aws_vpc" "main" { cidr_block = "10.0.0.0/16" }
    resource "aws_internet_gateway" "main" { vpc_id = aws_vpc.main.id }
    resource "aws_route_table" "public" { vpc_id = aws_vpc.main.id }
    resource "aws_route" "out" {
      route_table_id         = aws_route_table.public.id
      gateway_id             = aws_internet_gateway.main.id
      destination_cidr_block = "0.0.0.0/0"
    }
  edits: { 0.0.0.0/0: 203.0.113.0/24 }
