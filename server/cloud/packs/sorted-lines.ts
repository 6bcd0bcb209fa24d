import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

const CHUNK = 4096;

/** The text from an offset to the end of its line, and where the next line starts. */
function restOfLine(file: number, offset: number): { text: string; next: number } {
  const chunks: Buffer[] = [];
  for (let next = offset; ;) {
    const buffer = Buffer.allocUnsafe(CHUNK);
    const chunk = buffer.subarray(0, readSync(file, buffer, 0, CHUNK, next));
    const end = chunk.indexOf('\n');
    chunks.push(end < 0 ? chunk : chunk.subarray(0, end));
    next += end < 0 ? chunk.length : end + 1;
    if (end >= 0 || chunk.length === 0) return { text: Buffer.concat(chunks).toString(), next };
  }
}

/** Finds a line of a sorted file by halving, so that the rest of the file is never read. */
export function lineStartingWith(path: string, start: string): string | undefined {
  const file = openSync(path, 'r');
  try {
    const lineFrom = (offset: number): string =>
      restOfLine(file, offset === 0 ? 0 : restOfLine(file, offset - 1).next).text;
    let [low, high] = [0, fstatSync(file).size];
    while (low < high) {
      const middle = (low + high) >>> 1;
      const line = lineFrom(middle);
      if (line.startsWith(start)) return line;
      if (line !== '' && line < start) low = middle + 1;
      else high = middle;
    }
    return undefined;
  } finally {
    closeSync(file);
  }
}
