import { createPrivateKey, generateKeyPairSync } from 'node:crypto';
import { expect, test } from 'vitest';
import type { JsonObject } from '../../contract';
import { readOriginal, stateResources, writeOriginal } from './original';
import { replaceSecrets } from './replace-secrets';

/** Each resource's `value` is marked. */
function replaced(resources: JsonObject[], files: Record<string, string> = {}) {
  const instance = (attributes: JsonObject) => ({
    attributes,
    sensitive_attributes: [[{ type: 'get_attr', value: 'value' }]],
  });
  const state = {
    version: 4,
    serial: 1,
    resources: resources.map((attributes, i) => ({
      mode: 'managed',
      type: 'acme_thing',
      name: `n${i}`,
      provider: '',
      instances: [instance(attributes)],
    })),
  };
  const given = new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]));
  const safe = replaceSecrets(readOriginal(Buffer.from(JSON.stringify(state))), given);
  const { plan } = readOriginal(Buffer.from(writeOriginal(safe.original)));
  return {
    values: stateResources(plan).map(({ values }) => values as Record<string, string>),
    file: (name: string) => Buffer.from(safe.files.get(name)!).toString(),
  };
}

test('a secret gets one stand-in of its own form, wherever it is copied or written', () => {
  const { values, file } = replaced(
    [
      { value: 'Hunter22', copy: 'Hunter22' },
      { value: 'Hunter23', script: btoa('login Hunter22') },
    ],
    { 'main.tf': 'password = "Hunter22"\nurl = "x://${var.user}:Hunter22@host"', 'key.txt': 'Hunter22\n' },
  );
  const { value } = values[0];
  expect(value).toMatch(/^(?!Hunter2[23])[A-Z][a-z]{5}\d\d$/);
  expect(values).toEqual([
    { value, copy: value },
    { value: expect.not.stringContaining(value), script: btoa(`login ${value}`) },
  ]);
  expect(file('main.tf')).toBe(`password = "${value}"\nurl = "x://\${var.user}:${value}@host"`);
  expect(file('key.txt')).toBe(`${value}\n`);
});

test('JSON, a network range and a private key can still be read', () => {
  const key = generateKeyPairSync('ec', { namedCurve: 'P-256' })
    .privateKey.export({ type: 'sec1', format: 'pem' })
    .toString();
  const { values, file } = replaced(
    [{ value: JSON.stringify({ token: 'abc', port: 5432 }) }, { value: '172.16.0.0/12' }, { value: key }],
    { 'key.pem': key },
  );
  expect(JSON.parse(values[0].value)).toEqual({
    token: expect.stringMatching(/^(?!abc)[a-f]{3}$/),
    port: 5432,
  });
  expect(values[1].value).toMatch(/^10\.\d+\.0\.0\/12$/);
  expect(createPrivateKey(values[2].value).asymmetricKeyType).toBe('ed25519');
  expect(file('key.pem')).toBe(values[2].value);
});

test('names stay, and so does a value that another object shows in clear', () => {
  const code = 'resource "acme_thing" "n0" {\n  a = acme_thing.n1.bucket\n}';
  const { values, file } = replaced(
    [{ value: 'shop-photos' }, { bucket: 'shop-photos', value: 'acme_thing' }],
    { 'main.tf': code },
  );
  expect(values[0].value).toBe('shop-photos');
  expect(file('main.tf')).toBe(code);
});

test('a password that an old state does not mark is known by its name', () => {
  expect(replaced([{ admin_password: 'unmarked-1' }]).values[0].admin_password).toMatch(
    /^(?!unmarked)[a-z]{8}-\d$/,
  );
});
