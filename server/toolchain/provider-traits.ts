// What the real providers do beyond the state. The engine asks here, and so names no resource type.

/** Types that start a program while Terraform plans. */
export const programStartingTypes = ['local_command', 'external'];

/** Types whose object is a file, with the argument that names it. The object's id is the SHA-1 of its content. */
export const fileArgumentOf: ReadonlyMap<string, string> = new Map([
  ['local_file', 'filename'],
  ['local_sensitive_file', 'filename'],
]);

/** Types whose plan depends on the time, or on the disk. */
export const unrepeatableTypes = [
  ...['time_offset', 'time_rotating', 'time_static'],
  ...['tls_self_signed_cert', 'tls_locally_signed_cert', 'tls_certificate'],
  ...['local_file', 'local_sensitive_file', 'local_command', 'archive_file', 'template_dir'],
  'terraform_remote_state',
];

/** More of them: data sources whose names are also everyday words. */
export const unrepeatableWords = ['external', 'http'];

/** Types that do nothing but wait, for as long as their arguments say. */
export const waitingTypes = ['time_sleep'];

/** Self-signed, and its key was never kept. */
const madeUpCertificate = `-----BEGIN CERTIFICATE-----
MIIBcTCCASOgAwIBAgIUJtFWbyKKheenm6t2d6V0ldv7RngwBQYDK2VwMC0xEDAO
BgNVBAoMB1BsYW5sYWIxGTAXBgNVBAMMEE1hZGUtdXAgc3RhbmQtaW4wIBcNMjYx
MjI5MTExNzQ0WhgPMjEyNjEyMDUxMTE3NDRaMC0xEDAOBgNVBAoMB1BsYW5sYWIx
GTAXBgNVBAMMEE1hZGUtdXAgc3RhbmQtaW4wKjAFBgMrZXADIQCLCLK6jk+Nc0Dc
T8N5tUu3k2g2lNTJ/VOq3jWekrrI9KNTMFEwHQYDVR0OBBYEFDKxIaJtAcjKmXD+
UJljNS08PujGMB8GA1UdIwQYMBaAFDKxIaJtAcjKmXD+UJljNS08PujGMA8GA1Ud
EwEB/wQFMAMBAf8wBQYDK2VwA0EAtOTHTwRtNKDiFHoJfYDqEXmOMo3tdPcHaP5D
oKIHrwhKbf02WhU07u6AtIdgvpetxVaeNn6P4Gu6xrCjsTzVDQ==
-----END CERTIFICATE-----
`;

/** Data sources that use the network when an argument is set, with the arguments that make them answer without. */
export const offlineArgumentsOf: ReadonlyMap<
  string,
  { when: string; instead: Record<string, string | null> }
> = new Map([
  [
    'tls_certificate',
    { when: 'url', instead: { url: null, verify_chain: null, content: madeUpCertificate } },
  ],
]);

/** Data sources whose answer is the body that their `url` gives. */
export const fetchingTypes = ['http'];
