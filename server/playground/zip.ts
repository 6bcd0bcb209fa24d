import { promisify } from 'node:util';
import { crc32, deflateRaw } from 'node:zlib';
import { Zip, type ZipInputFile } from 'fflate';

const deflate = promisify(deflateRaw);
const deflateMethod = 8;
/** Marks an entry as streamed. fflate marks only its local header, and 7-Zip refuses headers that differ. */
const streamedFlag = 4;

/** A zip, piece by piece. It asks for one entry at a time, and compresses off the event loop. */
export async function* writeZip(entries: Iterable<[path: string, bytes: Buffer]>): AsyncGenerator<Buffer> {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  for (const [filename, bytes] of entries) {
    const file: ZipInputFile = {
      filename,
      size: bytes.length,
      crc: crc32(bytes),
      compression: deflateMethod,
      flag: streamedFlag,
    };
    zip.add(file);
    file.ondata?.(null, await deflate(bytes), true);
    yield Buffer.concat(pieces.splice(0));
  }
  zip.end();
  yield Buffer.concat(pieces);
}
