title: Remove the notes
goal: Have Terraform delete `notes.txt` for good. The bucket and its photos must survive.
open: main.tf
rules:
  - id: keep-photos
    says: The bucket and its photos survive
    keep: [aws_s3_bucket.photos]
  - id: no-notes
    says: The notes are destroyed
    destroy: [local_file.notes]
  - id: stays-gone
    says: The next apply does not bring them back
    exists: { type: local_file }
    count: 0
    advice: While a block describes the file, Terraform will make it again.
probes:
  - id: file-gone
    says: No other resource writes `notes.txt`
    steps:
      - { run: terraform apply, expect: { files: { notes.txt: false } } }
hints:
  - Terraform makes the world match the code. What should the code say about the notes?
  - An object whose block is gone is destroyed at the next apply.
  - Delete the whole `resource "local_file" "notes"` block. The plan should end in `0 to add, 0 to change, 1 to destroy`.
predictions:
  destroy:
    prompt: What would `terraform destroy` remove?
    steps:
      - run: terraform plan -destroy
    options:
      - text: Everything that this configuration manages
        correct: true
        when: { counts: [0, 0, 2] }
        why: The bucket as well, with its 8,230 photos. `plan -destroy` is the safe way to ask.
      - text: Whatever was created last, here the file
        when: { counts: [0, 0, 1] }
        why: It is not an undo. Terraform keeps no list of your applies.
      - text: Nothing, as both are still in the code
        when: { counts: [0, 0, 0] }
        why: '`destroy` goes by the state, whatever the code describes.'
