title: Rotate one domain, and only one
goal: |
  Rotate the key of `api.example.com`, with a new certificate. The other domains' certificates must survive this rotation, and the next one too. The output `pins` must give the new key.
open: domains.tf
setup:
  - overlay: tidied
  - edit: domains.tf
    from: "\"server_auth\"]\n"
    to: "\"server_auth\"]\n\n  lifecycle {\n    # A new key needs a new certificate.\n    replace_triggered_by = [terraform_data.pins]\n  }\n"
  - run: terraform apply -auto-approve
rules:
  - id: rotated
    says: The API has a new key, request and certificate
    replace: ['tls_*["api.example.com"]']
  - id: keep-other-domains
    says: The other domains keep their keys, requests and certificates
    keep: ['tls_*["shop.example.com"]', 'tls_*["status.example.com"]']
  - id: keep-authority
    says: The authority survives
    keep: ['tls_*.ca']
  - id: pins
    says: The output `pins` gives the API's new key
    output: pins
    equals:
      api.example.com:
        { $of: 'tls_private_key.domain["api.example.com"]', attribute: public_key_fingerprint_sha256 }
    advice: The app is built from that list. It is the certificates that should stop watching it.
  - id: request-fits
    says: The new request is for `api.example.com`, and is made with the new key
    replace: ['tls_cert_request.domain["api.example.com"]']
    with:
      dns_names: { $has: api.example.com }
      private_key_pem: { $of: 'tls_private_key.domain["api.example.com"]', attribute: private_key_pem }
  - id: certificate-fits
    says: The new certificate answers that request, and the authority signs it
    replace: ['tls_locally_signed_cert.domain["api.example.com"]']
    with:
      cert_request_pem: { $of: 'tls_cert_request.domain["api.example.com"]', attribute: cert_request_pem }
      ca_cert_pem: { $of: tls_self_signed_cert.ca, attribute: cert_pem }
  - id: files
    says: The four files in `certs/` hold the current certificates
    exists: { type: local_file, where: { content: { $of: 'tls_*_signed_cert.*', attribute: cert_pem } } }
    count: 4
may_replace: ['local_file.*', terraform_data.pins]
probes:
  - id: next-rotation
    says: The next rotation, of `status.example.com`, reaches that domain alone
    advice: Getting past the dependency once leaves it there for whoever rotates next.
    steps:
      - run: terraform apply -replace='tls_private_key.domain["status.example.com"]'
    rules:
      - { id: reissued, says: Its certificate follows, replace: ['tls_*["status.example.com"]'] }
      - id: pinned
        says: Its pin follows
        output: pins
        equals:
          status.example.com:
            { $of: 'tls_private_key.domain["status.example.com"]', attribute: public_key_fingerprint_sha256 }
    may_replace: [{ type: local_file }, { type: terraform_data }]
hints:
  - The certificates `will be replaced due to changes in replace_triggered_by`. What do they watch, and what does that depend on?
  - '`terraform_data.pins` changes when any key does, and every certificate watches it. Each certificate already follows its own key, through its request.'
  - Delete the `lifecycle` block from `tls_locally_signed_cert.domain`, then apply with `-replace` on the API's key.
predictions:
  too-wide:
    prompt: With the configuration as it is now, you replace the API's key. How many certificates are replaced?
    steps:
      - cell: plan-api
    options:
      - text: None
        when: { actions: { 'tls_locally_signed_cert.*': no-op } }
        why: The API's own certificate follows its key, as before.
      - text: One, the API's
        when:
          actions:
            'tls_locally_signed_cert.domain["api.example.com"]': replace
            'tls_locally_signed_cert.domain["shop.example.com"]': no-op
        why: That was true before the tidying. Look at the end of the certificate's block.
      - text: All three domains'
        correct: true
        when: { actions: { 'tls_locally_signed_cert.*': replace, terraform_data.pins: update } }
        why: Every certificate watches one object, and that object is made from all three keys.
walkthrough:
  - cell: plan-api
    expect:
      counts: [8, 1, 8]
      prints:
        - '["api.example.com"] will be replaced due to changes in replace_triggered_by'
        - '["shop.example.com"] will be replaced due to changes in replace_triggered_by'
