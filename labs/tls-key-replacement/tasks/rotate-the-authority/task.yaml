title: Rotate the authority
goal: Replace the authority's key, and have every certificate signed by the new one. All three domains must keep their keys.
open: ca.tf
rules:
  - id: new-authority
    says: The authority has a new key and a new certificate
    replace: [tls_private_key.ca, tls_self_signed_cert.ca]
    advice: It is the key that leaked. A new certificate for the same key changes nothing.
  - id: signed-again
    says: All three certificates are signed by the new authority
    replace: ['tls_locally_signed_cert.*']
    with: { ca_cert_pem: { $of: tls_self_signed_cert.ca, attribute: cert_pem } }
  - id: keep-domain-keys
    says: The domains' keys and requests survive
    keep: ['tls_private_key.domain*', 'tls_cert_request.*']
    advice: The mobile app has pinned these keys.
  - id: own-key
    says: The authority's new certificate is made with its new key
    replace: [tls_self_signed_cert.ca]
    with: { private_key_pem: { $of: tls_private_key.ca, attribute: private_key_pem } }
  - id: files
    says: The four files in `certs/` hold the current certificates
    exists: { type: local_file, where: { content: { $of: 'tls_*_signed_cert.*', attribute: cert_pem } } }
    count: 4
may_replace: ['local_file.*']
hints:
  - Which one object has leaked? Start there, and let the references do the rest.
  - The authority's certificate and the three signed certificates all refer to its key, so they follow without being named.
  - Run `terraform apply -replace=tls_private_key.ca`. No `tls_private_key.domain` should appear among the changes.
predictions:
  ca-reach:
    prompt: You replace `tls_private_key.ca`. Which other `tls` objects go with it?
    steps:
      - cell: plan-ca
    options:
      - text: Only the authority's own certificate
        when: { actions: { 'tls_locally_signed_cert.*': no-op } }
        why: Each signed certificate refers to the authority's key and to its certificate.
      - text: The authority's certificate and the three signed ones
        correct: true
        when:
          counts: [9, 0, 9]
          actions:
            {
              'tls_locally_signed_cert.*': replace,
              'tls_private_key.domain*': no-op,
              'tls_cert_request.*': no-op,
            }
        why: Five `tls` objects in all, and four files. Keys and requests never refer to the authority.
      - text: Those, and the three requests
        when: { actions: { 'tls_cert_request.*': replace } }
        why: A request holds a domain's name and public key. It does not say who will sign it.
      - text: All ten of them
        when: { actions: { 'tls_*': replace } }
        why: Being in the same chain of trust is not a reference. Only references carry a change.
walkthrough:
  - { cell: plan-ca, expect: { counts: [9, 0, 9] } }
