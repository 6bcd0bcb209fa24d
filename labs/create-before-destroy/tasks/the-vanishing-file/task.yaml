title: Change the file, and still have it
goal: Make `etc/app.conf` say `workers = 8`, in such a way that a replacement leaves the file in place. The session secret must survive.
open: main.tf
rules:
  - id: keep-secret
    says: The session secret survives
    keep: [random_password.session]
  - id: eight-workers
    says: '`etc/app.conf` exists, and says `workers = 8`'
    exists:
      type: local_file
      where:
        filename: { $matches: '(^|/)etc/app\.conf$' }
        content:
          { $all: [{ $matches: '(^|\n)\s*workers = 8\b' }, { $not: { $matches: '(^|\n)\s*workers = 4\b' } }] }
  - id: secret-file
    says: '`etc/session.key` still holds the secret'
    exists:
      type: local_sensitive_file
      where:
        filename: { $matches: '(^|/)etc/session\.key$' }
        content: { $of: random_password.session, attribute: result }
may_replace: [local_file.config, local_sensitive_file.secret]
probes:
  - id: next-change
    says: After its next replacement, the file is still there
    advice: A second apply writes the file again, but every later change would delete it again.
    steps:
      - run: terraform apply -replace=local_file.config
        expect: { files: { etc/app.conf: true } }
    may_replace: [{ type: local_file }]
hints:
  - The application reads one fixed path, so the old file and the new cannot both exist.
  - Where there cannot be two, the default order is the right one.
  - Delete the `lifecycle` block, and set `workers = 8`.
predictions:
  vanish:
    prompt: You change the file's content, and apply. What is at `etc/app.conf` afterwards?
    steps:
      - { edit: main.tf, from: workers = 4, to: workers = 8 }
      - run: terraform apply
    options:
      - text: The new content
        when: { files: { etc/app.conf: true } }
        why: It was, for a moment.
      - text: The old content, as the apply fails on the name
        when: { exit: 1, files: { etc/app.conf: true } }
        why: Nothing here refuses a second file at one path.
      - text: Nothing, and the apply reports success
        correct: true
        when: { files: { etc/app.conf: false }, prints: [Apply complete] }
        why: The old object is destroyed last, and destroying it means deleting that path.
walkthrough:
  - { edit: main.tf, from: workers = 4, to: workers = 8 }
  - { cell: apply-file, expect: { files: { etc/app.conf: false } } }
