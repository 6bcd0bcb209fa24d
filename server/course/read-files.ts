import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { decodeText } from '../contract';
import { refuse } from './content-error';
import type { Files } from './lab';

// What an author's own Terraform runs and file manager leave behind.
const litter = /^(\.terraform|\.planlab|\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|\.terraform\.lock\.hcl)$/;

export function readText(file: string): string {
  if (!existsSync(file)) refuse(file, 1, 'This file is missing.', 'Create it: docs/authoring.md shows how.');
  const { text, problem } = decodeText(readFileSync(file));
  if (problem) refuse(file, problem.line, `This file ${problem.message}`, 'Save it as UTF-8.');
  return text.replace(/\r\n?/g, '\n');
}

export function subfolders(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => (entry.isDirectory() || entry.isSymbolicLink()) && !entry.name.startsWith('.'))
    .map((entry) => entry.name)
    .sort();
}

/** Every file below a folder, by its path from there with forward slashes. */
export function readTree(folder: string, prefix = ''): Files {
  const files: Files = new Map();
  const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
  for (const entry of entries.filter(({ name }) => !litter.test(name))) {
    const source = path.join(folder, entry.name);
    if (entry.isFile()) files.set(prefix + entry.name, readFileSync(source));
    if (entry.isDirectory())
      readTree(source, `${prefix}${entry.name}/`).forEach((bytes, key) => files.set(key, bytes));
  }
  return files;
}

export function filesUnder(files: Files, folder: string): Files {
  const prefix = folder.replace(/\/*$/, '/');
  return new Map(
    [...files]
      .filter(([key]) => key.startsWith(prefix))
      .map(([key, bytes]) => [key.slice(prefix.length), bytes]),
  );
}
