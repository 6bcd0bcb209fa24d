file-system-encrypted:
  config: &files |
    resource "aws_efs_file_system" "shared" {
      creation_token   = "${basename(path.module)}-one"
      encrypted        = false
      performance_mode = "generalPurpose"
      tags             = { Team = "core" }
    }
  edits: { 'false': 'true' }

file-system-mode:
  config: *files
  edits: { generalPurpose: maxIO }

file-system-token:
  config: *files
  edits: { -one: -two }

file-system-tags:
  config: *files
  edits: { core: platform }

repository-name:
  config: &repository |
    resource "aws_ecr_repository" "api" {
      name                 = "${basename(path.module)}-one"
      image_tag_mutability = "MUTABLE"
      encryption_configuration { encryption_type = "AES256" }
    }
  edits: { -one: -two }

repository-mutability:
  config: *repository
  edits: { MUTABLE: IMMUTABLE }

repository-encryption:
  config: *repository
  edits: { AES256: KMS }

log-group-name:
  config: &logs |
    resource "aws_cloudwatch_log_group" "api" {
      name              = "${basename(path.module)}-one"
      retention_in_days = 14
    }
  edits: { -one: -two }

log-group-retention:
  config: *logs
  edits: { '14': '30' }

topic-name:
  config: &topic |
    resource "aws_sns_topic" "orders" {
      name         = "${basename(path.module)}-one"
      display_name = "Orders"
    }
  edits: { -one: -two }

topic-display-name:
  config: *topic
  edits: { Orders: Payments }

stream-name:
  config: &stream |
    resource "aws_kinesis_stream" "clicks" {
      name             = "${basename(path.module)}-one"
      shard_count      = 1
      retention_period = 24
    }
  edits: { -one: -two }

stream-retention:
  config: *stream
  edits: { '24': '48' }

versioning-status:
  config: |
    resource "aws_s3_bucket" "files" { bucket = basename(path.module) }
    resource "aws_s3_bucket_versioning" "files" {
      bucket = aws_s3_bucket.files.id
      versioning_configuration { status = "Enabled" }
    }
  edits: { Enabled: Suspended }

rule-name:
  config: &rule |
    resource "aws_cloudwatch_event_rule" "nightly" {
      name                = "${basename(path.module)}-one"
      schedule_expression = "rate(1 day)"
    }
  edits: { -one: -two }

rule-schedule:
  config: *rule
  edits: { 1 day: 2 days }
