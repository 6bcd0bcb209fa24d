provider "aws" {
  region = "eu-west-1"
  default_tags {
    tags = { Team = "payments" }
  }
}

provider "azurerm" {
  features {}
}

provider "google" {
  project = "shop-prod"
  region  = "europe-west1"
}

data "aws_availability_zones" "all" {
  state = "available"
}

data "aws_caller_identity" "me" {}

data "aws_region" "here" {}

data "aws_ami" "linux" {
  most_recent = true
  owners      = ["amazon"]
  filter {
    name   = "name"
    values = ["al2023-ami-*-x86_64"]
  }
}

data "aws_vpc" "main" {
  id = aws_vpc.main.id
}

data "aws_subnet" "app" {
  vpc_id = aws_subnet.app.vpc_id
  tags   = { Name = "app" }
}

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_subnet" "app" {
  vpc_id            = aws_vpc.main.id
  cidr_block        = "10.0.1.0/24"
  availability_zone = data.aws_availability_zones.all.names[1]
  tags              = { Name = "app" }
}

resource "aws_security_group" "web" {
  name_prefix = "web-"
  vpc_id      = aws_vpc.main.id
  ingress {
    from_port   = 443
    to_port     = 443
    protocol    = "TCP"
    cidr_blocks = [data.aws_vpc.main.cidr_block]
  }
}

resource "aws_instance" "web" {
  ami                    = data.aws_ami.linux.id
  instance_type          = "t3.micro"
  subnet_id              = aws_subnet.app.id
  vpc_security_group_ids = [aws_security_group.web.id]
  root_block_device {
    volume_size = 20
  }
  ebs_block_device {
    device_name = "/dev/sdg"
    volume_size = 5
  }
}

resource "aws_ebs_volume" "data" {
  availability_zone = aws_instance.web.availability_zone
  size              = 50
}

resource "aws_volume_attachment" "data" {
  device_name = "/dev/sdf"
  volume_id   = aws_ebs_volume.data.id
  instance_id = aws_instance.web.id
}

resource "aws_launch_template" "web" {
  image_id = data.aws_ami.linux.id
}

resource "aws_lb_target_group" "web" {
  port     = 80
  protocol = "HTTP"
  vpc_id   = aws_vpc.main.id
}

resource "aws_s3_bucket" "logs" {
  bucket = "logs-${data.aws_caller_identity.me.account_id}-${data.aws_region.here.region}"
}

resource "aws_db_instance" "orders" {
  identifier          = "orders"
  engine              = "postgres"
  instance_class      = "db.t4g.micro"
  allocated_storage   = 20
  username            = "app"
  password            = "not-a-real-password"
  skip_final_snapshot = true
}

resource "aws_db_snapshot" "orders" {
  db_instance_identifier = aws_db_instance.orders.identifier
  db_snapshot_identifier = "orders"
}

resource "aws_db_snapshot_copy" "orders" {
  source_db_snapshot_identifier = aws_db_snapshot.orders.db_snapshot_arn
  target_db_snapshot_identifier = "orders-copy"
}

resource "aws_s3_object" "readme" {
  bucket  = aws_s3_bucket.logs.id
  key     = "readme.txt"
  content = "Logs"
}

resource "aws_s3_object_copy" "readme" {
  bucket = aws_s3_bucket.logs.id
  key    = "old/readme.txt"
  source = aws_s3_object.readme.id
}

resource "aws_dynamodb_table" "carts" {
  name         = "carts"
  billing_mode = "PAY_PER_REQUEST"
  hash_key     = "id"
  attribute {
    name = "id"
    type = "S"
  }
}

resource "aws_sqs_queue" "jobs" {
  name = "jobs"
}

resource "aws_iam_role" "task" {
  name               = "task"
  assume_role_policy = jsonencode({ Version = "2012-10-17", Statement = [] })
}

resource "aws_iam_user" "ci" {
  name = "ci"
}

resource "aws_route53_zone" "shop" {
  name = "shop.example."
}

resource "aws_ecs_cluster" "main" {
  name = "main"
}

resource "aws_ecs_task_definition" "api" {
  family                = "api"
  container_definitions = jsonencode([{ name = "api", image = "api:1" }])
}

resource "aws_ecs_service" "api" {
  name            = "api"
  cluster         = aws_ecs_cluster.main.id
  task_definition = aws_ecs_task_definition.api.arn
  desired_count   = 3
}

data "azurerm_client_config" "me" {}

resource "azurerm_resource_group" "main" {
  name     = "rg-shop"
  location = "West Europe"
}

data "azurerm_resource_group" "main" {
  name = azurerm_resource_group.main.name
}

resource "azurerm_storage_account" "main" {
  name                     = "shopfiles"
  resource_group_name      = azurerm_resource_group.main.name
  location                 = data.azurerm_resource_group.main.location
  account_tier             = "Standard"
  account_replication_type = "LRS"
}

resource "azurerm_key_vault" "main" {
  name                = "kv-shop"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  tenant_id           = data.azurerm_client_config.me.tenant_id
  sku_name            = "standard"
}

resource "azurerm_key_vault_access_policy" "me" {
  key_vault_id       = azurerm_key_vault.main.id
  tenant_id          = data.azurerm_client_config.me.tenant_id
  object_id          = data.azurerm_client_config.me.object_id
  secret_permissions = ["Get", "Set"]
}

resource "azurerm_key_vault_secret" "token" {
  name             = "token"
  key_vault_id     = azurerm_key_vault.main.id
  value_wo         = "never-stored"
  value_wo_version = 1
}

resource "azurerm_servicebus_namespace" "main" {
  name                = "sb-shop"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  sku                 = "Standard"
}

resource "azurerm_servicebus_topic" "orders" {
  name         = "orders"
  namespace_id = azurerm_servicebus_namespace.main.id
}

resource "azurerm_servicebus_topic_authorization_rule" "send" {
  name     = "send"
  topic_id = azurerm_servicebus_topic.orders.id
  send     = true
}

resource "azurerm_servicebus_subscription" "billing" {
  name               = "billing"
  topic_id           = azurerm_servicebus_topic.orders.id
  max_delivery_count = 10
}

resource "azurerm_virtual_network" "main" {
  name                = "vnet"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  address_space       = ["10.1.0.0/16"]
}

resource "azurerm_subnet" "app" {
  name                 = "app"
  resource_group_name  = azurerm_resource_group.main.name
  virtual_network_name = azurerm_virtual_network.main.name
  address_prefixes     = ["10.1.1.0/24"]
}

resource "azurerm_role_assignment" "reader" {
  scope                = azurerm_storage_account.main.id
  role_definition_name = "Reader"
  principal_id         = data.azurerm_client_config.me.object_id
}

resource "google_service_account" "nodes" {
  account_id = "gke-nodes"
}

resource "google_storage_bucket" "assets" {
  name     = "shop-assets"
  location = "eu"
  labels   = { team = "web" }
}

resource "google_sql_database_instance" "orders" {
  name                = "orders"
  database_version    = "POSTGRES_16"
  deletion_protection = false
  settings {
    tier = "db-custom-2-7680"
  }
}

resource "google_container_cluster" "main" {
  name                     = "main"
  location                 = "europe-west1"
  initial_node_count       = 1
  remove_default_node_pool = true
  deletion_protection      = false
}

resource "google_container_node_pool" "general" {
  name       = "general"
  cluster    = google_container_cluster.main.id
  node_count = 2
  node_config {
    machine_type    = "e2-standard-4"
    service_account = google_service_account.nodes.email
  }
}

resource "google_compute_instance" "bastion" {
  name         = "bastion"
  machine_type = "e2-small"
  zone         = "europe-west1-b"
  boot_disk {
    initialize_params {
      image = "debian-cloud/debian-12"
    }
  }
  network_interface {
    network = "default"
    access_config {}
  }
}

resource "aws_kms_key" "data" {}

resource "aws_kms_alias" "data" {
  name          = "alias/data"
  target_key_id = aws_kms_key.data.key_id
}

resource "aws_secretsmanager_secret" "login" { name = "login" }

resource "aws_ssm_parameter" "colour" {
  name  = "/shop/colour"
  type  = "String"
  value = "blue"
}

resource "aws_efs_file_system" "shared" {}

resource "aws_efs_mount_target" "shared" {
  file_system_id = aws_efs_file_system.shared.id
  subnet_id      = aws_subnet.app.id
}

resource "aws_networkfirewall_firewall" "edge" {
  name                = "edge"
  firewall_policy_arn = "arn:aws:network-firewall:eu-west-1:123456789012:firewall-policy/edge"
  vpc_id              = aws_subnet.app.vpc_id
  subnet_mapping {
    subnet_id = aws_subnet.app.id
  }
  lifecycle {
    postcondition {
      condition     = one(self.firewall_status[0].sync_states).availability_zone == aws_subnet.app.availability_zone
      error_message = "The endpoint is not in its subnet's zone."
    }
  }
}

resource "aws_ecr_repository" "api" { name = "api" }

resource "aws_elasticache_cluster" "pages" {
  cluster_id = "pages"
  engine     = "memcached"
}

resource "aws_elasticache_replication_group" "sessions" {
  replication_group_id = "sessions"
  description          = "Sessions"
}

resource "aws_lb" "web" { subnets = [aws_subnet.app.id] }

resource "aws_lb_listener" "web" {
  load_balancer_arn = aws_lb.web.arn
  port              = 80
  default_action {
    type             = "forward"
    target_group_arn = aws_lb_target_group.web.arn
  }
}

resource "aws_cognito_user_pool" "shop" { name = "shop" }

resource "aws_db_subnet_group" "data" { subnet_ids = [aws_subnet.app.id] }

resource "aws_rds_cluster" "ledger" {
  engine               = "aurora-postgresql"
  db_subnet_group_name = aws_db_subnet_group.data.name
  skip_final_snapshot  = true
}

resource "aws_rds_cluster_instance" "ledger" {
  cluster_identifier = aws_rds_cluster.ledger.id
  engine             = "aurora-postgresql"
  instance_class     = "db.r6g.large"
}

resource "aws_sns_topic" "orders" { name = "orders" }

resource "aws_kinesis_stream" "clicks" { name = "clicks" }

resource "aws_cloudwatch_log_group" "api" { name = "/shop/api" }

resource "aws_iam_policy" "read" { policy = jsonencode({ Statement = [] }) }

resource "aws_lambda_function" "resize" {
  function_name = "resize"
  role          = aws_iam_role.task.arn
  package_type  = "Image"
  image_uri     = "${aws_ecr_repository.api.repository_url}:1"
}

resource "aws_eks_cluster" "main" {
  name     = "main"
  role_arn = aws_iam_role.task.arn
  vpc_config { subnet_ids = [aws_subnet.app.id] }
}

resource "aws_acm_certificate" "shop" {
  domain_name       = "shop.example.com"
  validation_method = "DNS"
}

resource "aws_route53_record" "proof" {
  zone_id = aws_route53_zone.shop.zone_id
  name    = one(aws_acm_certificate.shop.domain_validation_options).resource_record_name
  type    = "CNAME"
  ttl     = 60
  records = [one(aws_acm_certificate.shop.domain_validation_options).resource_record_value]
}

resource "aws_eip" "web" { instance = aws_instance.web.id }

resource "azurerm_postgresql_flexible_server" "main" {
  name                = "shopmain"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
}

resource "azurerm_mysql_flexible_server" "main" {
  name                = "shopmain"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
}

resource "azurerm_mssql_server" "main" {
  name                = "shopmain"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  version             = "12.0"
}

resource "azurerm_container_registry" "main" {
  name                = "shopmain"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  sku                 = "Basic"
}

resource "azurerm_redis_cache" "main" {
  name                = "shopmain"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  capacity            = 1
  family              = "C"
  sku_name            = "Basic"
}

resource "azurerm_managed_disk" "main" {
  name                 = "shopmain"
  resource_group_name  = azurerm_resource_group.main.name
  location             = azurerm_resource_group.main.location
  storage_account_type = "Standard_LRS"
  create_option        = "Empty"
  disk_size_gb         = 32
}

resource "azurerm_cosmosdb_account" "main" {
  name                = "shopmain"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  offer_type          = "Standard"
  consistency_policy { consistency_level = "Session" }
  geo_location {
    location          = "westeurope"
    failover_priority = 0
  }
}

resource "azurerm_kubernetes_cluster" "main" {
  name                = "shopmain"
  resource_group_name = azurerm_resource_group.main.name
  location            = azurerm_resource_group.main.location
  dns_prefix          = "shop"
  default_node_pool { name = "general" }
  identity { type = "SystemAssigned" }
}

resource "azurerm_mssql_database" "orders" {
  name      = "orders"
  server_id = azurerm_mssql_server.main.id
}

resource "azurerm_key_vault_key" "data" {
  name         = "data"
  key_vault_id = azurerm_key_vault.main.id
  key_type     = "RSA"
  key_opts     = ["wrapKey"]
}

resource "google_kms_key_ring" "main" {
  name     = "main"
  location = "global"
}

resource "google_kms_crypto_key" "data" {
  name     = "data"
  key_ring = google_kms_key_ring.main.id
}

resource "google_bigquery_dataset" "shop" {
  dataset_id = "shop"
}

resource "google_bigquery_table" "orders" {
  dataset_id          = google_bigquery_dataset.shop.dataset_id
  table_id            = "orders"
  deletion_protection = false
}

resource "google_secret_manager_secret" "login" {
  secret_id = "login"
  replication {
    auto {}
  }
}

resource "google_artifact_registry_repository" "images" {
  repository_id = "images"
  format        = "DOCKER"
}

resource "google_redis_instance" "sessions" {
  name           = "sessions"
  memory_size_gb = 1
}

resource "google_compute_disk" "data" {
  name = "data"
  size = 100
}

resource "google_filestore_instance" "shared" {
  name = "shared"
  tier = "BASIC_HDD"
  file_shares {
    name        = "shared"
    capacity_gb = 1024
  }
  networks {
    network = "default"
    modes   = ["MODE_IPV4"]
  }
}

resource "google_sql_database" "orders" {
  name     = "orders"
  instance = google_sql_database_instance.orders.name
}
