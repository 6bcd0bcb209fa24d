import { promisify } from 'node:util';
import { crc32, deflateRaw } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';

/** The most that a zip's 32-bit offsets can reach. */
export const maxZipBytes = 2 ** 32 - 1;

const deflate = promisify(deflateRaw);
const deflateMethod = 8;

/** A zip, piece by piece. It asks for one entry at a time, and compresses off the event loop. */
export async function* writeZip(entries: Iterable<[path: string, bytes: Buffer]>): AsyncGenerator<Buffer> {
  const pieces: Uint8Array[] = [];
  let written = 0;
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    written += piece.length;
    if (written > maxZipBytes) throw new Error('A zip cannot be larger than 4 GB.');
    pieces.push(piece);
  });
  for (const [filename, bytes] of entries) {
    const file: ZipInputFile = {
      filename,
      size: bytes.length,
      crc: crc32(bytes),
      compression: deflateMethod,
    };
    zip.add(file);
    file.ondata?.(null, await deflate(bytes), true);
    yield Buffer.concat(pieces.splice(0));
  }
  zip.end();
  yield Buffer.concat(pieces);
}
