name  = "prod"
range = "10.0.1.0/24"
owner = "web"
