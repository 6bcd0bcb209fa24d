import { resource } from '../../definition';
import { holding } from '../rules';

// Google never deletes a key ring, so its name cannot be used again.
export const kmsKeyRing = resource('google_kms_key_ring', {
  forms: { id: 'projects/{project}/locations/{location}/keyRings/{name}' },
  unique: { code: 'alreadyExists' },
  abandons: () => true,
});

export const kmsCryptoKey = resource('google_kms_crypto_key', {
  forms: {
    id: '{key_ring}/cryptoKeys/{name}',
    'primary.name': '{id}/cryptoKeyVersions/1',
    'primary.state': 'ENABLED',
  },
  unique: { code: 'alreadyExists' },
  references: { key_ring: { type: 'google_kms_key_ring', missing: 'notFound' } },
  contents: holding('data keys that only it can decrypt', 300, 40_000),
});
