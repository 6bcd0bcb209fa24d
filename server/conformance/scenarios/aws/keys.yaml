key-description:
  config: &key |
    resource "aws_kms_key" "data" {
      description             = "Orders"
      key_usage               = "ENCRYPT_DECRYPT"
      deletion_window_in_days = 7
      multi_region            = false
    }
  edits: { Orders: Payments }

key-window:
  config: *key
  edits: { '= 7': '= 30' }

key-multi-region:
  config: *key
  edits: { 'false': 'true' }

alias-name:
  config: |
    resource "aws_kms_key" "data" {}
    resource "aws_kms_alias" "data" {
      name          = "alias/${basename(path.module)}-one"
      target_key_id = aws_kms_key.data.key_id
    }
  edits: { -one: -two }

secret-name:
  config: &secret |
    resource "aws_secretsmanager_secret" "login" {
      name                    = "${basename(path.module)}-one"
      description             = "Orders"
      recovery_window_in_days = 0
    }
  edits: { -one: -two }

secret-description:
  config: *secret
  edits: { Orders: Payments }

parameter-name:
  config: &parameter |
    resource "aws_ssm_parameter" "colour" {
      name  = "/${basename(path.module)}/one"
      type  = "String"
      value = "blue"
      tags  = { Team = "core" }
    }
  edits: { /one: /two }

parameter-value:
  config: *parameter
  edits: { blue: green }

parameter-tags:
  config: *parameter
  edits: { core: platform }

policy-description:
  config: &policy |
    data "aws_iam_policy_document" "read" {
      statement {
        actions   = ["s3:GetObject", "s3:ListBucket"]
        resources = ["*"]
      }
    }
    resource "aws_iam_policy" "read" {
      name        = basename(path.module)
      description = "Orders"
      path        = "/shop/"
      policy      = data.aws_iam_policy_document.read.json
    }
  edits: { Orders: Payments }

policy-document:
  config: *policy
  edits: { GetObject: PutObject }

policy-name:
  config: *policy
  edits: { basename(path.module): '"renamed-policy"' }

policy-path:
  config: *policy
  edits: { /shop/: /store/ }

attachment-policy:
  config: |
    resource "aws_iam_user" "ci" { name = basename(path.module) }
    resource "aws_iam_policy" "read" {
      count  = 2
      name   = "${basename(path.module)}-${count.index}"
      policy = jsonencode({ Version = "2012-10-17", Statement = [{ Effect = "Allow", Action = "s3:GetObject", Resource = "*" }] })
    }
    resource "aws_iam_user_policy_attachment" "read" {
      user       = aws_iam_user.ci.name
      policy_arn = aws_iam_policy.read[0].arn
    }
  edits: { 'read[0]': 'read[1]' }

user-pool-username:
  config: |
    resource "aws_cognito_user_pool" "shop" {
      name                = basename(path.module)
      username_attributes = ["email"]
    }
  edits: { email: phone_number }

certificate-domain:
  config: &certificate |
    resource "aws_acm_certificate" "shop" {
      domain_name       = "one.${basename(path.module)}.example.com"
      validation_method = "DNS"
      tags              = { Team = "core" }
    }
  edits: { one.: two. }

certificate-tags:
  config: *certificate
  edits: { core: platform }
