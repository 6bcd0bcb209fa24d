import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { messageOf, UserError } from '../contract';

/** A file's bytes, or those of standard input for `-`. */
export async function readInput(file: string, checkSize: (bytes: number) => void): Promise<Buffer> {
  if (file === '-' && process.stdin.isTTY) {
    throw new UserError('Nothing is piped in. Give a file, or pipe in: terraform show -json tfplan');
  }
  try {
    const found = file === '-' ? undefined : await stat(file);
    if (found?.isDirectory())
      throw new UserError(`${file} is a folder. Give a file. A configuration's folder goes after --config.`);
    checkSize(found?.size ?? 0);
    const chunks: Buffer[] = [];
    let size = 0;
    // A pipe has no size until it ends.
    for await (const chunk of (found ? createReadStream(file) : process.stdin) as AsyncIterable<Buffer>) {
      checkSize((size += chunk.length));
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    if (error instanceof UserError) throw error;
    const missing = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new UserError(`Cannot read ${file}: ${missing ? 'there is no such file' : messageOf(error)}.`);
  }
}
