import type { Json } from '../../contract';
import type { Key } from '../address';
import { groupBy } from '../collections';
import type { Change } from '../plan-json';
import type { Entry, Value } from './diff-tree';

type Side = 'before' | 'after';

/** One side of a value, with the two trees of flags that plan JSON keeps beside it. */
interface Shown {
  value: Json;
  unknown: Json;
  sensitive: Json;
}

const ABSENT: Record<Side, Entry['sign']> = { before: '+', after: '-' };

function leaf(value: Json, flags: Partial<Shown> = {}): Shown {
  return { value, unknown: false, sensitive: false, ...flags };
}

function gather(parts: Shown[], keys?: string[]): Shown {
  function tree(name: keyof Shown): Json {
    const items = parts.map((part) => part[name]);
    return keys ? Object.fromEntries(keys.map((key, i) => [key, items[i] ?? null])) : items;
  }
  return { value: tree('value'), unknown: tree('unknown'), sensitive: tree('sensitive') };
}

/** Turns a printed difference into one side of it, and notes the paths that force a replacement. */
class SideReader {
  readonly forced: Key[][] = [];

  constructor(private readonly side: Side) {}

  entry(entry: Entry, path: Key[]): Shown {
    const value = (this.side === 'after' && entry.becomes) || entry.value;
    if (entry.forces && path.length > 0) this.forced.push(path);
    // Text never shows a secret, so a stand-in has to differ where the secret does.
    if (value.kind === 'sensitive')
      return leaf(entry.sign === '~' ? `(sensitive ${this.side})` : '(sensitive)', { sensitive: true });
    return this.value(value, path);
  }

  private value(value: Exclude<Value, { kind: 'sensitive' }>, path: Key[]): Shown {
    if (value.kind === 'known') return leaf(value.value);
    if (value.kind === 'unknown') return leaf(null, { unknown: true });
    if (value.kind === 'heredoc') return leaf(`${value[this.side].join('\n')}\n`);
    const entries = value.entries.filter(({ sign }) => sign !== ABSENT[this.side]);
    if (value.kind === 'encoded') return entries[0] ? this.entry(entries[0], path) : leaf(null);
    if (value.kind === 'list') return gather(entries.map((entry, i) => this.entry(entry, [...path, i])));
    const named = [...groupBy(entries, ({ key }) => key ?? '')];
    return gather(
      named.map(([key, group]) => this.field(group, [...path, key])),
      named.map(([key]) => key),
    );
  }

  private field(group: Entry[], path: Key[]): Shown {
    const [first] = group;
    if (first && !first.isBlock) return this.entry(first, path);
    // `name (known after apply)` stands for all the blocks of its type.
    const whole = group.find(({ value }) => value.kind === 'unknown');
    if (whole && this.side === 'after') return this.entry(whole, path);
    return gather(
      group.filter((entry) => entry !== whole).map((entry, i) => this.entry(entry, [...path, i])),
    );
  }
}

/** The values that plan JSON would give for a resource, as far as its text shows them. */
export function valuesOf(root: Entry, actions: Change['actions']): Omit<Change, 'actions'> {
  const [old, now] = [new SideReader('before'), new SideReader('after')];
  const only = actions.length === 1 ? actions[0] : undefined;
  const before = only === 'create' || only === 'read' ? leaf(null) : old.entry(root, []);
  const after = only === 'delete' || only === 'forget' ? leaf(null) : now.entry(root, []);
  return {
    before: before.value,
    after: after.value,
    after_unknown: after.unknown,
    before_sensitive: before.sensitive,
    after_sensitive: after.sensitive,
    replace_paths: [...now.forced, ...old.forced],
  };
}
