# One object of each of 60 types, all of which moto can hold.
provider "aws" { region = "us-east-1" }

locals {
  policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "*" }] })
  trust  = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "sts:AssumeRole", Principal = { Service = "ec2.amazonaws.com" } }] })
}

resource "aws_vpc" "it" { cidr_block = "10.0.0.0/16" }

resource "aws_subnet" "it" {
  vpc_id     = aws_vpc.it.id
  cidr_block = "10.0.1.0/24"
}

resource "aws_internet_gateway" "it" { vpc_id = aws_vpc.it.id }

resource "aws_egress_only_internet_gateway" "it" { vpc_id = aws_vpc.it.id }

resource "aws_route_table" "it" { vpc_id = aws_vpc.it.id }

resource "aws_route" "it" {
  route_table_id         = aws_route_table.it.id
  gateway_id             = aws_internet_gateway.it.id
  destination_cidr_block = "0.0.0.0/0"
}

resource "aws_route_table_association" "it" {
  route_table_id = aws_route_table.it.id
  subnet_id      = aws_subnet.it.id
}

resource "aws_network_acl" "it" { vpc_id = aws_vpc.it.id }

resource "aws_security_group" "it" { vpc_id = aws_vpc.it.id }

resource "aws_network_interface" "it" { subnet_id = aws_subnet.it.id }

resource "aws_eip" "it" { domain = "vpc" }

resource "aws_vpc_dhcp_options" "it" { domain_name = "example.com" }

resource "aws_ebs_volume" "it" {
  availability_zone = "us-east-1a"
  size              = 8
}

resource "aws_launch_template" "it" { name = "shop" }

resource "aws_lb_target_group" "it" {
  vpc_id   = aws_vpc.it.id
  port     = 80
  protocol = "HTTP"
}

resource "aws_iam_role" "it" {
  name               = "shop"
  assume_role_policy = local.trust
}

resource "aws_iam_user" "it" { name = "shop" }

resource "aws_iam_group" "it" { name = "shop" }

resource "aws_iam_policy" "it" {
  name   = "shop"
  policy = local.policy
}

resource "aws_iam_role_policy" "it" {
  role   = aws_iam_role.it.name
  policy = local.policy
}

resource "aws_iam_user_policy" "it" {
  user   = aws_iam_user.it.name
  policy = local.policy
}

resource "aws_iam_group_policy" "it" {
  group  = aws_iam_group.it.name
  policy = local.policy
}

resource "aws_iam_role_policy_attachment" "it" {
  role       = aws_iam_role.it.name
  policy_arn = aws_iam_policy.it.arn
}

resource "aws_iam_user_policy_attachment" "it" {
  user       = aws_iam_user.it.name
  policy_arn = aws_iam_policy.it.arn
}

resource "aws_iam_group_policy_attachment" "it" {
  group      = aws_iam_group.it.name
  policy_arn = aws_iam_policy.it.arn
}

resource "aws_iam_instance_profile" "it" { role = aws_iam_role.it.name }

resource "aws_iam_access_key" "it" { user = aws_iam_user.it.name }

resource "aws_iam_account_alias" "it" { account_alias = "shop" }

resource "aws_iam_user_group_membership" "it" {
  user   = aws_iam_user.it.name
  groups = [aws_iam_group.it.name]
}

resource "aws_s3_bucket" "it" { bucket = "shop-files" }

resource "aws_s3_bucket_versioning" "it" {
  bucket = aws_s3_bucket.it.id
  versioning_configuration { status = "Enabled" }
}

resource "aws_s3_bucket_public_access_block" "it" {
  bucket            = aws_s3_bucket.it.id
  block_public_acls = true
}

resource "aws_s3_bucket_ownership_controls" "it" {
  bucket = aws_s3_bucket.it.id
  rule { object_ownership = "BucketOwnerEnforced" }
}

resource "aws_s3_bucket_website_configuration" "it" {
  bucket = aws_s3_bucket.it.id
  index_document { suffix = "index.html" }
}

resource "aws_s3_object" "it" {
  bucket  = aws_s3_bucket.it.id
  key     = "index.html"
  content = "Hello"
}

resource "aws_kms_key" "it" { description = "Shop" }

resource "aws_kms_alias" "it" {
  name          = "alias/shop"
  target_key_id = aws_kms_key.it.key_id
}

resource "aws_secretsmanager_secret" "it" { name = "shop" }

resource "aws_secretsmanager_secret_version" "it" {
  secret_id     = aws_secretsmanager_secret.it.id
  secret_string = "not-a-real-secret"
}

resource "aws_ssm_parameter" "it" {
  name  = "shop"
  type  = "String"
  value = "blue"
}

resource "aws_efs_file_system" "it" { creation_token = "shop" }

resource "aws_ecr_repository" "it" { name = "shop" }

resource "aws_ecs_cluster" "it" { name = "shop" }

resource "aws_ecs_task_definition" "it" {
  family                = "shop"
  container_definitions = jsonencode([{ name = "api", image = "api", memory = 128 }])
}

resource "aws_dynamodb_table" "it" {
  name         = "shop"
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = "id"
  attribute {
    name = "id"
    type = "S"
  }
}

resource "aws_sqs_queue" "it" { name = "shop" }

resource "aws_sns_topic" "it" { name = "shop" }

resource "aws_kinesis_stream" "it" {
  name        = "shop"
  shard_count = 1
}

resource "aws_cloudwatch_log_group" "it" { name = "shop" }

resource "aws_cloudwatch_log_stream" "it" {
  name           = "shop"
  log_group_name = aws_cloudwatch_log_group.it.name
}

resource "aws_cloudwatch_event_bus" "it" { name = "shop" }

resource "aws_cloudwatch_event_rule" "it" {
  name                = "shop"
  schedule_expression = "rate(1 day)"
}

resource "aws_cloudwatch_event_target" "it" {
  rule = aws_cloudwatch_event_rule.it.name
  arn  = aws_sns_topic.it.arn
}

resource "aws_route53_zone" "it" { name = "shop.example.com" }

resource "aws_acm_certificate" "it" {
  domain_name       = "shop.example.com"
  validation_method = "DNS"
}

resource "aws_cognito_user_pool" "it" { name = "shop" }

resource "aws_cognito_user_pool_client" "it" {
  name         = "shop"
  user_pool_id = aws_cognito_user_pool.it.id
}

resource "aws_api_gateway_rest_api" "it" { name = "shop" }

resource "aws_api_gateway_resource" "it" {
  rest_api_id = aws_api_gateway_rest_api.it.id
  parent_id   = aws_api_gateway_rest_api.it.root_resource_id
  path_part   = "orders"
}

resource "aws_apigatewayv2_api" "it" {
  name          = "shop"
  protocol_type = "HTTP"
}
