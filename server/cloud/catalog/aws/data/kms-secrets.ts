import { dataSource, NotFound } from '../../../definition';
import { listOf, mapOf, text } from '../../../values';

/** Most secrets are read with jsondecode or yamldecode, and most of those hold a login. */
export const standInSecret = JSON.stringify({ username: 'stand_in', password: 'stand-in-password' });

export const kmsSecretsLookup = dataSource('aws_kms_secrets', ({ secret: secrets }) => {
  const plaintext = Object.fromEntries(
    listOf(secrets).map((secret) => [text(mapOf(secret).name), standInSecret]),
  );
  throw new NotFound('InvalidCiphertextException: no key in the sandbox can decrypt this.', { plaintext });
});
