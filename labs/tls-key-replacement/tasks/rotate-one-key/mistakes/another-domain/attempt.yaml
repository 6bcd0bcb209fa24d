title: Swap the shop for a domain that looks like it
fails: request-fits
steps:
  - { edit: domains.tf, from: '"shop.example.com"', to: '"shop2.example.com"' }
