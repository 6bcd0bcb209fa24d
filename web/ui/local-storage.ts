// A browser may refuse storage (a private window, a full quota). Everything kept here has a fallback.

type Area = 'localStorage' | 'sessionStorage';

function read(area: Area, key: string): string | null {
  try {
    return window[area].getItem(`planlab:${key}`);
  } catch {
    return null;
  }
}

function write(area: Area, key: string, value: string | null): boolean {
  try {
    if (value === null) window[area].removeItem(`planlab:${key}`);
    else window[area].setItem(`planlab:${key}`, value);
    return true;
  } catch {
    return false;
  }
}

export function readLocal(key: string): string | null {
  return read('localStorage', key);
}

/** Null removes the key. Returns whether the browser accepted the write. */
export function writeLocal(key: string, value: string | null): boolean {
  return write('localStorage', key, value);
}

/** What this tab alone keeps, through a reload. */
export function readTab(key: string): string | null {
  return read('sessionStorage', key);
}

export function writeTab(key: string, value: string): void {
  write('sessionStorage', key, value);
}

/** The keys that start with `prefix`, as `readLocal` takes them. */
export function localKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(`planlab:${prefix}`))
      .map((key) => key.slice('planlab:'.length));
  } catch {
    return [];
  }
}
