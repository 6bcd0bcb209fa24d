import { cached } from '../collections';
import { convertInside } from './encodings';

/** A shorter secret would turn up inside unrelated text by chance, so it has to match whole. */
const SHORTEST_EMBEDDED = 6;
/** Up to this length, it must also stand as a word of its own. */
const LONGEST_WORD = 11;
const PRIVATE_KEY =
  /-----BEGIN ([A-Z]+ )?PRIVATE KEY-----((?:\\[rn]|\s)+)([\w+/=\s\\]+?)-----END \1PRIVATE KEY-----/g;
/** In PKCS #8, this and any 32 bytes are an Ed25519 key. */
const ED25519_PREFIX = [48, 46, 2, 1, 0, 48, 5, 6, 3, 43, 101, 112, 4, 34, 4, 32];
const LOWER = 'abcdefghijklmnopqrstuvwxyz';

function randomBytes(count: number): number[] {
  return [...crypto.getRandomValues(new Uint8Array(count))];
}

function oneOf(choices: string): string {
  return choices.charAt((randomBytes(1)[0] ?? 0) % choices.length);
}

/** Other characters of the same kinds, so that a rule about a value's form still holds. Separators stay. */
function scrambled(text: string): string {
  const letters = /^[\da-f]+$/i.test(text) ? LOWER.slice(0, 6) : LOWER;
  return text.replace(/[^\s_./:=+@,;-]/gu, (character) => {
    if (/\d/.test(character)) return oneOf('123456789');
    if (/[A-Z]/.test(character)) return oneOf(letters).toUpperCase();
    return oneOf(/\p{L}/u.test(character) ? letters : '!#*');
  });
}

/** Gives each secret one random stand-in, so that equal values stay equal and different ones stay different. */
export class StandIns {
  private readonly bySecret = new Map<string, string>();
  private readonly taken: Set<string>;
  /** Secrets that are looked for inside other text, by their first characters, the longest first. */
  private readonly byStart = new Map<string, string[]>();
  private readonly keys = new Map<string, string>();

  /** `names` is text that must stay as it is, and `words` are those that the code writes. */
  constructor(
    secrets: string[],
    names: string,
    private readonly words: Set<string>,
  ) {
    this.taken = new Set(secrets);
    for (const secret of secrets.toSorted((a, b) => a.length - b.length)) {
      const standIn = this.make(secret);
      this.bySecret.set(secret, standIn);
      this.taken.add(standIn);
      if (secret.length < SHORTEST_EMBEDDED || secret.includes('PRIVATE KEY') || names.includes(secret))
        continue;
      cached(this.byStart, secret.slice(0, SHORTEST_EMBEDDED), () => []).unshift(secret);
    }
  }

  get made(): string[] {
    return [...new Set([...this.bySecret.values(), ...this.keys.values()])];
  }

  /** A value, with every secret in it replaced. */
  inValue(text: string): string {
    return (
      this.bySecret.get(text) ?? convertInside(text, (inner) => this.inValue(inner)) ?? this.inText(text)
    );
  }

  inText(text: string): string {
    return this.pieces(this.withOtherKeys(text))
      .map((piece, i) => (i % 2 === 1 ? this.bySecret.get(piece) : piece))
      .join('');
  }

  /** The tls provider reads a private key, so its stand-in is a real one. */
  private withOtherKeys(text: string): string {
    if (!text.includes('PRIVATE KEY')) return text;
    return text.replace(PRIVATE_KEY, (_whole, _kind, lineBreak: string, body: string) => {
      const key = cached(this.keys, body.replace(/\\[rn]|\s/g, ''), () =>
        btoa(String.fromCharCode(...ED25519_PREFIX, ...randomBytes(32))),
      );
      this.keys.set(key, key);
      return ['-----BEGIN PRIVATE KEY-----', key, '-----END PRIVATE KEY-----'].join(lineBreak);
    });
  }

  /** Plain text and secrets, in turn. */
  private pieces(text: string): string[] {
    const pieces: string[] = [];
    let from = 0;
    for (let i = 0; this.byStart.size > 0 && i + SHORTEST_EMBEDDED <= text.length; i++) {
      const found = this.byStart.get(text.slice(i, i + SHORTEST_EMBEDDED))?.find((secret) => {
        const around = text.charAt(i - 1) + text.charAt(i + secret.length);
        return text.startsWith(secret, i) && (secret.length > LONGEST_WORD || !/[a-z\d]/i.test(around));
      });
      if (found === undefined) continue;
      pieces.push(text.slice(from, i), found);
      from = i + found.length;
      i = from - 1;
    }
    return [...pieces, text.slice(from)];
  }

  private make(secret: string): string {
    if (secret.replace(PRIVATE_KEY, '').trim() === '') return this.withOtherKeys(secret);
    const pieces = this.pieces(secret);
    // One that is made from other secrets keeps what the code writes around them.
    const around = (text: string): string =>
      text.replace(/[\p{L}\p{N}]+/gu, (word) => (this.words.has(word) ? word : scrambled(word)));
    if (pieces.length > 1) {
      return pieces.map((piece, i) => (i % 2 === 1 ? this.bySecret.get(piece) : around(piece))).join('');
    }
    const [, host] = /^\d+\.\d+(\.\d+\.\d+(?:\/\d+)?)$/.exec(secret) ?? [];
    for (let tries = 0; ; tries++) {
      const guess = host ? `10.${randomBytes(1).join()}${host}` : scrambled(secret);
      const standIn = guess + scrambled('x'.repeat(Math.floor(tries / 50)));
      if (!this.taken.has(standIn)) return standIn;
    }
  }
}
