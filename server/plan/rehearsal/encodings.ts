// Code takes a secret apart with `jsondecode` and `base64decode`, so a stand-in has to survive both.

export const QUOTED = /"(?:[^"\\\n]|\\.)*"/g;

function isJsonDocument(text: string): boolean {
  if (!/^\s*[{[]/.test(text)) return false;
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function fromBase64(text: string): string | undefined {
  if (text.length < 8 || text.length % 4 !== 0 || !/^[A-Za-z\d+/]+={0,2}$/.test(text)) return undefined;
  const decoded = atob(text);
  return /^[\t\n\r -~]+$/.test(decoded) ? decoded : undefined;
}

/** Converts the texts inside JSON or base64, and keeps the layout. Undefined if the text is in neither. */
export function convertInside(
  text: string,
  convert: (inner: string, key?: string) => string,
): string | undefined {
  const decoded = fromBase64(text);
  if (decoded !== undefined) {
    const converted = convert(decoded);
    return converted === decoded ? text : btoa(converted);
  }
  if (!isJsonDocument(text)) return undefined;
  let key = '';
  return text.replace(
    new RegExp(`(${QUOTED.source})(\\s*:)?`, 'g'),
    (whole, quoted: string, colon?: string) => {
      const inner = JSON.parse(quoted) as string;
      if (colon) key = inner;
      const converted = colon ? inner : convert(inner, key);
      return converted === inner ? whole : JSON.stringify(converted);
    },
  );
}
