title: Rotate the leaked key
goal: Give `shop.example.com` a new key and a certificate for it. The authority, and everything of the other two domains, must survive.
open: domains.tf
rules:
  - id: new-key
    says: The leaked key is replaced
    replace: ['tls_private_key.domain["shop.example.com"]']
    advice: '`plan -replace` only shows the change, and the flag is not remembered. Give it to `apply`.'
  - id: new-certificate
    says: The shop has a new request and a new certificate
    replace:
      ['tls_cert_request.domain["shop.example.com"]', 'tls_locally_signed_cert.domain["shop.example.com"]']
  - id: keep-authority
    says: The authority's key and certificate survive
    keep: [tls_private_key.ca, tls_self_signed_cert.ca]
  - id: keep-other-domains
    says: The other domains keep their keys, requests and certificates
    keep: ['tls_*["api.example.com"]', 'tls_*["status.example.com"]']
    advice: One block makes all three keys, so an edit to it reaches all three.
  - id: request-fits
    says: The new request is for `shop.example.com`, and is made with the new key
    replace: ['tls_cert_request.domain["shop.example.com"]']
    with:
      dns_names: { $has: shop.example.com }
      private_key_pem: { $of: 'tls_private_key.domain["shop.example.com"]', attribute: private_key_pem }
  - id: certificate-fits
    says: The new certificate answers that request, and the authority signs it
    replace: ['tls_locally_signed_cert.domain["shop.example.com"]']
    with:
      cert_request_pem: { $of: 'tls_cert_request.domain["shop.example.com"]', attribute: cert_request_pem }
      ca_cert_pem: { $of: tls_self_signed_cert.ca, attribute: cert_pem }
  - id: files
    says: The four files in `certs/` hold the current certificates
    exists: { type: local_file, where: { content: { $of: 'tls_*_signed_cert.*', attribute: cert_pem } } }
    count: 4
may_replace: ['local_file.*']
hints:
  - The code is right as it stands. This is a job for a flag.
  - '`-replace` takes the address of one instance, and works on `apply` as it does on `plan`.'
  - Run `terraform apply -replace='tls_private_key.domain["shop.example.com"]'`, read the plan, and answer `yes`.
predictions:
  reach:
    prompt: You ask Terraform to replace the shop's key. Which of the 11 `tls` objects does it replace?
    steps:
      - cell: quoted
    options:
      - text: The key alone
        when: { actions: { 'tls_cert_request.*': no-op } }
        why: The request is made from the key, and cannot be updated to hold another.
      - text: The key, its request and its certificate
        correct: true
        when:
          counts: [4, 0, 4]
          actions: { 'tls_*["shop.example.com"]': replace, 'tls_*.ca': no-op }
        why: Each is made from the one before, so that is 3 to add and 3 to destroy. The certificate's file makes it 4 in the summary line.
      - text: All three keys, with their requests and certificates
        when: { actions: { 'tls_*.domain*': replace } }
        why: Instances share a block, but each has its own life. `[each.key]` keeps the three chains apart.
      - text: The key, its request, its certificate and the authority
        when: { actions: { tls_self_signed_cert.ca: replace } }
        why: The certificate refers to the authority, not the other way round.
questions:
  taint:
    prompt: An old runbook says to run `terraform taint` on the key, then `apply`. Why has `-replace` superseded it?
    options:
      - text: '`taint` cannot address one instance of a `for_each`'
        why: It can, with the same quoting.
      - text: '`taint` changes the state at once, before anyone has seen a plan'
        correct: true
        why: The mark stays in the shared state, so whoever applies next replaces the key. With `-replace`, the request and its consequences are reviewed together.
      - text: '`taint` replaces the key but leaves its certificate as it was'
        why: The cascade is the same either way.
walkthrough:
  - { cell: list, expect: { prints: ['tls_private_key.domain["shop.example.com"]'] } }
  - { cell: unquoted, expect: { exit: 1, prints: ['tls_private_key.domain[shop.example.com]'] } }
  - cell: quoted
    expect:
      counts: [4, 0, 4]
      actions:
        'tls_*["shop.example.com"]': replace
        'tls_*["api.example.com"]': no-op
        'tls_*["status.example.com"]': no-op
        'tls_*.ca': no-op
      prints:
        - Refreshing state...
        - will be replaced, as requested
        - must be replaced
        - '(sensitive value) # forces replacement'
        - (1 unchanged block hidden)
  - { cell: graph, expect: { prints: [digraph, tls_cert_request.domain] } }
  - { run: terraform plan, expect: { counts: [0, 0, 0] } }
  - run: terraform taint 'tls_private_key.domain["shop.example.com"]'
  - { run: terraform plan, expect: { counts: [4, 0, 4], prints: [is tainted] } }
