import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { defaultLimits, emptySnapshot } from '../engine';
import { fromUploads } from './archive';
import { toZip } from './layout';

const code = 'locals { name = "café" }\r\n';

function zipOf(entries: Record<string, string | Uint8Array>) {
  const encoded = Object.entries(entries).map(([name, value]) => [
    name,
    typeof value === 'string' ? strToU8(value) : value,
  ]);
  return Buffer.from(zipSync(Object.fromEntries(encoded)));
}

async function upload(files: Record<string, Buffer | string>) {
  const uploads = Object.entries(files).map(([path, bytes]) => ({ path, bytes: Buffer.from(bytes) }));
  const { title, start, notices } = await fromUploads(uploads, emptySnapshot('test'), {
    ...defaultLimits,
    workspaceBytes: 1_000_000,
  });
  return { title, notices, files: Object.fromEntries(start.files) };
}

// Each is named after the program that made it, from one folder.
const made = (name: string) => readFileSync(join(import.meta.dirname, 'testing', `${name}.zip`));
const lambda = made('lambda');
const binary = Buffer.from([0xff, 0xfe, 0x00, 0xd8, 1, 2, 3]);
const source = Buffer.from(code);

describe('a zip', () => {
  it.each([
    '7-zip',
    'bsdtar-padded',
    'git-archive',
    'info-zip-streamed',
    'info-zip-unflagged',
    'info-zip-zip64',
    'python-macos-names',
    'python-streamed',
    'python-windows-names',
  ])('from %s arrives whole', async (name) => {
    const { title, files, notices } = await upload({ 'infra.zip': made(name) });
    const { 'empty/': _empty, ...rest } = files;
    expect(title).toBe('infra');
    expect(rest).toEqual({
      'main.tf': expect.toSatisfy((bytes) => bytes.includes('./modules/réseau')),
      'envs/prod/shared.tf': files['main.tf'],
      'modules/réseau/main.tf': Buffer.from('output "a" { value = 1 }\n'),
      'lambda.zip': lambda,
      'blob.bin': binary,
    });
    expect(notices).toEqual(name.includes('windows') ? [expect.stringContaining('Code page 437')] : []);
  });

  it.each([
    ['info-zip-password', 'has a password'],
    ['7-zip-deflate64', 'not the usual Deflate'],
    ['python-shift-jis', 'which code page'],
  ])('from %s is refused with the cause', async (name, cause) => {
    await expect(upload({ 'infra.zip': made(name) })).rejects.toThrow(cause);
  });

  it('loses its top folder and what a Mac, git and Terraform leave behind, but not its lock file', async () => {
    const zip = zipOf({
      'infra/': '',
      'infra/main.tf': code,
      'infra/empty/': '',
      'infra/.DS_Store': 'x',
      'infra/.git/HEAD': 'x',
      'infra/.terraform/providers/big': new Uint8Array(2_000_000),
      'infra/.terraform.lock.hcl': 'x',
      '__MACOSX/infra/._main.tf': 'x',
    });
    expect(await upload({ 'INFRA.ZIP': zip })).toEqual({
      title: 'INFRA',
      files: { 'main.tf': source, 'empty/': Buffer.alloc(0), '.terraform.lock.hcl': Buffer.from('x') },
      notices: [],
    });
  });

  it('names a link that it cannot follow', async () => {
    const link = [strToU8('../outside.tf'), { os: 3, attrs: 0o120777 << 16 }];
    const zip = Buffer.from(zipSync({ 'main.tf': source, 'shared.tf': link }));
    const { files, notices } = await upload({ 'a.zip': zip });
    expect([Object.keys(files), notices]).toEqual([['main.tf'], [expect.stringMatching(/shared.tf.*link/)]]);
  });

  it('is refused if it unpacks to too much, whatever size it claims', async () => {
    const zip = zipOf({ 'main.tf': new Uint8Array(2_000_000) });
    await expect(upload({ 'a.zip': zip })).rejects.toThrow('size limit');
    const centralEntry = zip.lastIndexOf('PK\u0001\u0002');
    for (const sizeField of [22, centralEntry + 24]) zip.writeUInt32LE(10, sizeField);
    await expect(upload({ 'a.zip': zip })).rejects.toThrow('cannot be unpacked');
  });

  it('is refused if one byte of a file has changed', async () => {
    const zip = Buffer.from(zipSync({ 'main.tf': source }, { level: 0 }));
    zip.write('L', zip.indexOf('locals'));
    await expect(upload({ 'a.zip': zip })).rejects.toThrow('main.tf in it is damaged');
  });

  it.each([
    ['holds no configuration', { 'main.tf': code, 'lambda.zip': lambda }],
    ['is only a stand-in', { 'main.tf': code, 'lambda.zip': '' }],
    ['the configuration names', { 'main.tf': '# lambda.zip', 'lambda.zip': zipOf({ 'x.tf': code }) }],
  ])('that %s stays a file', async (_name, chosen) => {
    const { files } = await upload(chosen);
    expect(Object.keys(files)).toEqual(['main.tf', 'lambda.zip']);
    expect(files['lambda.zip']).toEqual(Buffer.from(chosen['lambda.zip']));
  });

  it('is unpacked beside the files that go with it', async () => {
    const chosen = { 'lambda.zip': lambda, 'prod.tfvars': '', 'app.zip': zipOf({ 'app/main.tf': code }) };
    const { title, files } = await upload(chosen);
    expect([title, ...Object.keys(files)]).toEqual(['app', 'lambda.zip', 'prod.tfvars', 'main.tf']);
  });
});

describe('an upload', () => {
  it('of a folder takes its name, and leaves every zip in it packed', async () => {
    const old = zipOf({ 'main.tf': code });
    expect(await upload({ 'infra/old.zip': old, 'infra/main.tf': code })).toEqual({
      title: 'infra',
      files: { 'old.zip': old, 'main.tf': source },
      notices: [],
    });
  });

  it.each([
    ['UTF-8 with a BOM', Buffer.from(`\uFEFF${code}`)],
    ['UTF-16', Buffer.from(`\uFEFF${code}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${code}`, 'utf16le').swap16()],
  ])('has its configuration read from %s, and its data left alone', async (_name, bytes) => {
    const { files } = await upload({ 'main.tf': bytes, 'setup.ps1': bytes });
    expect(files).toEqual({ 'main.tf': source, 'setup.ps1': bytes });
  });

  it.each([
    [/`main.tf` is not in UTF-8: line 2 .* Latin-1.* Save it as UTF-8/, Buffer.from(`\n${code}`, 'latin1')],
    [/`main.tf` .* UTF-16 with no byte order mark/, Buffer.from(code, 'utf16le')],
  ])('keeps text in another encoding as it is, and says %s', async (message, bytes) => {
    const { files, notices } = await upload({ 'main.tf': bytes });
    expect([files, notices]).toEqual([{ 'main.tf': bytes }, [expect.stringMatching(message)]]);
  });

  it.each(['../up.tf', 'a/../../up.tf', '..\\up.tf', '/root.tf', 'C:\\drive.tf', '.git/../../up.tf'])(
    'is refused whole for the path %s',
    async (path) => {
      for (const files of [{ 'a.zip': zipOf({ 'main.tf': code, [path]: 'x' }) }, { [path]: code }]) {
        await expect(upload(files)).rejects.toThrow('leads out of the workspace');
      }
    },
  );

  it.each([
    ['cannot be unpacked', { 'a.zip': 'not a zip' }],
    ['cannot be unpacked', { 'a.zip': '' }],
    ['cannot be unpacked', { 'a.zip': zipOf({ 'main.tf': code }).subarray(0, 60) }],
    ['no .tf file', { 'a.zip': zipOf({}) }],
    ['no .tf file', { 'notes.txt': 'x' }],
    ['MAIN.TF only if its name ends in .tf', { 'MAIN.TF': code }],
    ['both a file and a folder', { 'a.zip': zipOf({ 'main.tf': code, 'main.tf/inner.tf': code }) }],
    ['Two of the files', { 'main.tf': code, 'a.zip': zipOf({ 'main.tf': code }) }],
    ['upper and lower case', { 'main.tf': code, 'Main.tf': code }],
  ])('says "%s" when that is so', async (message, files) => {
    await expect(upload(files)).rejects.toThrow(message);
  });
});

describe("Planlab's own download", () => {
  it.each([
    ['no files', []],
    ['no configuration', ['notes/today.txt', 'notes/empty/']],
    ['names that differ by case', ['main.tf', 'Main.tf', '__proto__']],
  ])('opens again with %s', async (_name, paths) => {
    const files = new Map(paths.map((path) => [path, path.endsWith('/') ? Buffer.alloc(0) : source]));
    const snapshot = { ...emptySnapshot('its own cloud'), files };
    const uploads = [{ path: 'a.zip', bytes: await buffer(toZip(snapshot)) }];
    const { start, notices } = await fromUploads(uploads, emptySnapshot('test'), defaultLimits);
    expect(start).toEqual(snapshot);
    expect(notices).toHaveLength(1);
  });

  it('has the same flags in both headers of an entry, as 7-Zip demands', async () => {
    const zip = await buffer(toZip(emptySnapshot('test')));
    expect(zip.readUInt16LE(zip.lastIndexOf('PK\u0001\u0002') + 8)).toBe(zip.readUInt16LE(6));
  });
});
