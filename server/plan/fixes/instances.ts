import type { Fix, Json } from '../../contract';
import { formatAddress, type Key } from '../address';
import { cached } from '../collections';
import type { Block } from '../configuration';
import type { Context } from '../context';
import { holdsData } from '../holds-data';
import type { PlanObject } from '../objects';
import { constantOf, type Expression } from '../source/expression';
import type { Origin } from '../trace';
import { childOf } from '../values';
import { code } from '../words';
import { appendToFile, asWritten, editable, replaceSpan } from './editing';
import { UNIQUE_NAMES } from './second-object';
import { sharingIn } from './sharing';

/** Every loss carries its own fixes, so a longer list would make the output grow with the square of it. */
const MOST_KEYS = 50;

/** A `count` or a `for_each` that no longer makes an instance. `level` is the place of its key in an address. */
export interface Repeat {
  block: Block;
  expression: Expression;
  origins: Origin[];
  level: number;
}

interface Mended {
  /** The written value that decides which instances there are. */
  decider?: Expression;
  fixes: Fix[];
}

/** The one switch, number or list behind a repeat, and a value for it that makes the dropped instances again. */
function formerRepeat({ expression, origins }: Repeat, dropped: Key[]): [Expression, Json] | undefined {
  if (origins.some(({ kind }) => kind === 'object' || kind === 'hidden')) return undefined;
  const constants = origins.filter((origin) => origin.kind === 'constant');
  const [flag, otherFlag] = constants.filter(({ value }) => typeof value === 'boolean');
  if (flag) return flag.expression && !otherFlag ? [flag.expression, !flag.value] : undefined;
  const [first] = constants;
  if (first?.exact && first.expression && typeof first.value === 'number' && origins.length === 1)
    return [first.expression, Math.max(...dropped.map(Number)) + 1];
  const isPlainSet = expression.kind === 'call' && expression.name === 'toset';
  const list = isPlainSet ? (first?.via?.expression ?? expression.items[0]) : undefined;
  const items = list?.kind === 'tuple' && constantOf(list);
  const isWhole = origins.filter(({ kind }) => kind === 'function').length === 1;
  return list && Array.isArray(items) && isWhole && items.length === constants.length
    ? [list, [...items, ...dropped]]
    : undefined;
}

/** Fixes for instances that their `count` or `for_each` no longer makes. */
export class InstanceFixes {
  private readonly found = new Map<string, Mended>();

  constructor(private readonly context: Context) {}

  for(object: PlanObject, repeat: Repeat): Mended {
    const keys = object.keys.map((key, i) => (i < repeat.level ? key : null));
    return cached(this.found, object.block + JSON.stringify(keys), () => {
      const family = this.context.objects.matching({ block: object.block, keys });
      const [gone, come] = [
        family.filter(({ action }) => action === 'delete'),
        family.filter(({ action }) => action === 'create'),
      ];
      const dropped = [...new Set(gone.flatMap((each) => each.keys[repeat.level] ?? []))];
      const { decider, fixes } = this.restore(repeat, dropped);
      return { decider, fixes: [...fixes, ...this.rekey(repeat, gone, come)] };
    });
  }

  private restore(repeat: Repeat, dropped: Key[]): Mended {
    const { context } = this;
    const [decider, value = null] = (dropped.length <= MOST_KEYS && formerRepeat(repeat, dropped)) || [];
    if (!decider?.span || dropped.length === 0) return { fixes: [] };
    const { span } = decider;
    const isShared =
      sharingIn(context).isReliedOn(decider) || sharingIn(context).isInSharedModule(repeat.block, span);
    const edits =
      isShared || context.secrets.appearIn(value)
        ? undefined
        : editable([replaceSpan(span, asWritten(value))]);
    const fix: Fix = {
      id: `restore:${span.file}:${span.start}`,
      title: `Bring the instances back: write ${code(asWritten(value))} at ${code(`${span.file}:${span.line}`)}`,
      cost: 'None, if it was dropped by mistake.',
      goal: 'take-back',
      edits,
    };
    return { decider, fixes: edits ? [fix] : [] };
  }

  /** One key left as another came. Only the user knows whether they are one object, which matters if it holds data. */
  private rekey({ level }: Repeat, [from, ...gone]: PlanObject[], [to, ...come]: PlanObject[]): Fix[] {
    if (!from || !to || gone.length + come.length > 0 || typeof from.keys[level] !== 'string') return [];
    const name = UNIQUE_NAMES.find(
      (each) => childOf(from.change.before, each) && childOf(to.change.after, each),
    );
    const isRenamed = name && childOf(from.change.before, name) !== childOf(to.change.after, name);
    if (isRenamed || !holdsData(from.resource.type)) return [];
    const [old, now] = [from, to].map(({ segments }) => formatAddress(segments.slice(0, level + 1)));
    const snippet = `moved {\n  from = ${old}\n  to   = ${now}\n}`;
    const { sources } = this.context;
    return [
      {
        id: `rekey:${old}`,
        title: `If ${code(now ?? '')} is the same object under a new key, record that with a ${code('moved')} block`,
        cost: 'If it is meant to be another object, it inherits whatever this one holds.',
        goal: 'get-through',
        snippet,
        edits:
          sources.size > 0 ? [appendToFile(sources, this.context.inRoot('moved.tf'), snippet)] : undefined,
      },
    ];
  }
}
