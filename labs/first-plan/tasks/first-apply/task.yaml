title: Create the notes
goal: Apply the configuration, so that `notes.txt` appears in the file tree. The bucket and its photos must survive.
open: main.tf
apply: learner
setup:
  - run: terraform init
  - run: terraform apply -auto-approve
  - cloud: { update: { type: aws_s3_bucket }, contents: [{ count: 8230, what: product photos }] }
  - append: main.tf
    text: |
      resource "local_file" "notes" {
        filename = "notes.txt"
        content  = "The photos are in the bucket ${aws_s3_bucket.photos.bucket}.\n"
      }
  - remove: .terraform
  - remove: .terraform.lock.hcl
rules:
  - id: keep-photos
    says: The bucket and its photos survive
    keep: [aws_s3_bucket.photos]
  - id: notes
    says: Terraform manages `notes.txt`
    exists: { type: local_file, where: { filename: { $matches: '(^|/)notes\.txt$' } } }
hints:
  - There is nothing to edit. Run the three commands above, in order.
  - A plan only describes. The file is made by `apply`, which waits for your answer in the Terminal tab.
  - Run `terraform init`, then `terraform apply`. Click in the terminal, type `yes`, and press Enter.
predictions:
  what-is-new:
    prompt: The code has two resources, and the bucket exists already. What will the plan do?
    steps:
      - cell: init
      - cell: plan
    options:
      - text: Create both the bucket and the file
        when: { counts: [2, 0, 0] }
        why: The code is a description, not a script to run from the top. What is already true needs no work.
      - text: Create the file, and leave the bucket
        correct: true
        when: { counts: [1, 0, 0], actions: { aws_s3_bucket.photos: no-op } }
        why: Terraform acts only on the difference between the code and what exists.
      - text: Fail, because the bucket's name is taken
        when: { exit: 1 }
        why: Terraform made this bucket, and remembers that it did.
walkthrough:
  - { run: terraform plan, expect: { exit: 1, prints: [init] } }
  - { cell: init, expect: { prints: [hashicorp/local, successfully initialized] } }
  - { cell: plan, expect: { counts: [1, 0, 0], files: { notes.txt: false } } }
  - { cell: apply, expect: { prints: [Enter a value], files: { notes.txt: true, terraform.tfstate: true } } }
