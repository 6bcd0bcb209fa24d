import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

export interface DecodedText {
  text: string;
  /** Set if `text` is not what its author wrote. The message follows the file's name, or "This file". */
  problem?: { line: number; message: string };
}

/** Reads UTF-8, or the UTF-16 that a byte order mark announces. No other encoding is guessed at. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const text = legacyHookDecode(bytes);
  if (text.includes('\0')) {
    const message = 'is not in UTF-8: it is binary, or UTF-16 with no byte order mark.';
    return { text, problem: { line: 1, message } };
  }
  const misread = text.indexOf('\uFFFD');
  if (misread < 0 || isWellFormed(bytes)) return { text };
  const line = text.slice(0, misread).split('\n').length;
  const message = `is not in UTF-8: line ${line} has a character in another encoding, such as Latin-1 or Windows-1252.`;
  return { text, problem: { line, message } };
}

/** A sound file may hold the replacement character itself. */
function isWellFormed(bytes: Uint8Array): boolean {
  try {
    new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
