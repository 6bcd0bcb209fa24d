title: Keep the fix that was made by hand
goal: Have Terraform manage `etc/pool.conf` with the value that ended the outage. The database password must survive.
open: main.tf
setup:
  - run: terraform init
  - run: terraform apply -auto-approve
  - { edit: etc/pool.conf, from: '= 20', to: '= 200' }
rules:
  - id: keep-password
    says: The database password survives
    keep: [random_password.database]
  - id: fix-kept
    says: Terraform manages the file, with its host and `max_connections = 200`
    exists:
      type: local_file
      where:
        filename: { $matches: '(^|/)etc/pool\.conf$' }
        content:
          $all:
            - { $matches: 'host = db\.internal' }
            - { $matches: '(^|\n)\s*max_connections = 200\b' }
            - { $not: { $matches: '(^|\n)\s*max_connections = 20\b' } }
    advice: If you have applied the old value, `ignore_changes` now hides your own edit. Take it out.
probes:
  - id: written-again
    says: If the file is lost, an apply writes it again with the fix
    advice: The value has to be in the code, and not only in the file.
    steps:
      - remove: etc/pool.conf
      - { run: terraform apply, expect: { files: { etc/pool.conf: true } } }
    rules:
      - id: fixed
        says: It has the fix
        exists: { type: local_file, where: { content: { $matches: 'max_connections = 200\b' } } }
hints:
  - What does the file say that the code does not?
  - The file has one owner, Terraform. So the change belongs in the code, and nothing needs ignoring.
  - Set `max_connections = 200` in `content`, and delete the `lifecycle` block.
predictions:
  file:
    prompt: The file has been edited by hand, and its resource ignores changes to `content`. What does the plan do?
    steps:
      - run: terraform plan
    options:
      - text: Nothing, as the change is ignored
        when: { counts: [0, 0, 0] }
        why: It is often said, and it is not so. The provider never reports a change of `content`.
      - text: Creates the file, over the edit
        correct: true
        when: { counts: [1, 0, 0] }
        why: When the checksum differs, the provider reports the object as gone. There is then nothing left to ignore changes on.
      - text: Replaces the file
        when: { counts: [1, 0, 1] }
        why: As far as Terraform knows, there is no file left to destroy.
walkthrough:
  - { cell: cat, expect: { prints: [max_connections = 200] } }
