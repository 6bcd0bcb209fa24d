title: Hand the bucket over
goal: Make the bucket's `Team` tag `catalogue`. The bucket and its photos must survive. From here on, **Check** tries your code on a copy, so applying it yourself is optional.
open: main.tf
rules:
  - id: keep-photos
    says: The bucket and its photos survive
    keep: [aws_s3_bucket.photos]
  - id: new-team
    says: The bucket's `Team` tag is `catalogue`
    keep: [aws_s3_bucket.photos]
    with: { tags: { Team: catalogue } }
    advice: A value that is given with `-var` lasts for one command. Put it in a file.
  - id: notes
    says: Terraform still manages `notes.txt`
    exists: { type: local_file, where: { filename: { $matches: '(^|/)notes\.txt$' } } }
may_replace: [local_file.notes]
hints:
  - The tag's value is `var.team`. Where does that get its value?
  - A variable takes its `default` unless something else sets it.
  - In `variable "team"`, set `default = "catalogue"`. The plan should end in `0 to add, 1 to change, 0 to destroy`.
predictions:
  rename:
    prompt: Suppose that you also changed `bucket` from `shop-photos` to `catalogue-photos`. What would happen to the bucket?
    steps:
      - { edit: main.tf, from: shop-photos, to: catalogue-photos }
      - run: terraform plan
    options:
      - text: It is renamed, with its photos
        when: { actions: { aws_s3_bucket.photos: update } }
        why: AWS cannot rename a bucket, and Terraform can do only what the cloud can.
      - text: It is destroyed, and an empty one is created
        correct: true
        when: { actions: { aws_s3_bucket.photos: replace }, prints: [must be replaced] }
        why: This is a replacement, marked `-/+` and `must be replaced`. Spotting these is what the rest of this course is about.
walkthrough:
  - { edit: main.tf, from: '"platform"', to: '"catalogue"' }
  - { cell: plan-change, expect: { counts: [0, 1, 0], prints: ['"platform" -> "catalogue"'] } }
