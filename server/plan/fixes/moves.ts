import type { Fix } from '../../contract';
import { blockAddress, formatAddress, type Segment } from '../address';
import type { Rename } from '../causes/renames';
import type { Shift } from '../causes/shifts';
import { cached, groupBy, uniqueBy } from '../collections';
import type { Block } from '../configuration';
import type { Context } from '../context';
import type { PlanObject } from '../objects';
import { code, listOf, plural, shellWord } from '../words';
import { appendToFile, editable } from './editing';
import { forEachEdits, lastingKeys } from './for-each';
import { sharingIn } from './sharing';

interface Move {
  from: Segment[];
  to: Segment[];
}

/** Every loss carries its own fixes, so a longer list would make the output grow with the square of it. */
const MOST_MOVES = 50;

function movedBlocks(moves: readonly Move[]): string[] {
  return [
    ...new Set(
      moves.map(
        ({ from, to }) => `moved {\n  from = ${formatAddress(from)}\n  to   = ${formatAddress(to)}\n}`,
      ),
    ),
  ];
}

function withoutKey(segments: Segment[]): Segment[] {
  return segments.map((segment, i) => (i === segments.length - 1 ? { name: segment.name } : segment));
}

/** Arguments that are known to force a replacement. Plans say so only of objects that keep their address. */
function isFixed(type: string, name: string): boolean {
  if (type === 'aws_security_group') return ['name', 'description', 'vpc_id'].includes(name);
  return (
    /^(aws|google|azurerm)_/.test(type) &&
    ['bucket', 'cidr_block', 'availability_zone', 'location'].includes(name)
  );
}

function reimportFix({ from, to }: Rename): Fix {
  return {
    id: `reimport:${from.block}`,
    goal: 'get-through',
    title: `Forget ${code(from.block)} with a ${code('removed')} block, and bring the object back as ${code(to.block)} with an ${code('import')} block`,
    cost: `It needs the object's id. A ${code('moved')} block works between types only where the provider supports it.`,
  };
}

/** Writes the `moved` blocks that would keep renamed and shifted objects. */
export class MoveFixes {
  private readonly byBlock: Map<string, Rename[]>;
  /** Module instances and resources that hold an object before the plan, and after it. */
  private readonly occupied = { before: new Set<string>(), after: new Set<string>() };
  private differing?: Map<string, Rename[]>;
  private readonly moves = new Map<string, Move[]>();

  constructor(
    private readonly context: Context,
    renames: ReadonlyMap<PlanObject, Rename>,
  ) {
    this.byBlock = groupBy(new Set(renames.values()), ({ from }) => from.block);
    for (const { segments, action, isData } of renames.size > 0 ? context.objects.all : []) {
      const holders = segments.map((_, i) =>
        formatAddress(i + 1 < segments.length ? segments.slice(0, i + 1) : withoutKey(segments)),
      );
      for (const holder of isData ? [] : holders) {
        if (action !== 'create') this.occupied.before.add(holder);
        if (action !== 'delete') this.occupied.after.add(holder);
      }
    }
  }

  private isFree({ from, to }: Move): boolean {
    return !this.occupied.after.has(formatAddress(from)) && !this.occupied.before.has(formatAddress(to));
  }

  /** The move of the outermost module that went as a whole, or else of the instance. */
  private moveOf(rename: Rename): Move {
    const [from, to] = [rename.from.segments, rename.to.segments];
    let move = { from, to };
    for (let shared = 1; shared < Math.min(from.length, to.length); shared++) {
      if (formatAddress(from.slice(-shared)) !== formatAddress(to.slice(-shared))) break;
      const outer = { from: from.slice(0, -shared), to: to.slice(0, -shared) };
      if (this.isFree(outer)) move = outer;
    }
    return move;
  }

  /** One move for a whole resource, where its instances all keep their keys. */
  private movesOf(block: string): Move[] {
    return cached(this.moves, block, () => {
      const moves = (this.byBlock.get(block) ?? []).map((rename) => this.moveOf(rename));
      return [...groupBy(moves, ({ from }) => formatAddress(withoutKey(from))).values()].flatMap((group) => {
        const whole = uniqueBy(
          group.map(({ from, to }) => ({ from: withoutKey(from), to: withoutKey(to) })),
          ({ to }) => formatAddress(to),
        );
        const sameKeys = group.every(({ from, to }) => from.at(-1)?.key === to.at(-1)?.key);
        return sameKeys && whole.length === 1 && whole.every((move) => this.isFree(move)) ? whole : group;
      });
    });
  }

  summaryOf(rename: Rename): { from: string; to: string; call?: Block } {
    const { from, to } = this.moveOf(rename);
    const block = this.context.configuration.blocks.get(blockAddress(to));
    return { from: blockAddress(from), to: blockAddress(to), call: block?.child && block };
  }

  /** One `moved` block may carry many objects, and has to own up for each that it does not save. */
  private caveatOf(rename: Rename): string {
    const keyOf = (each: Rename): string => this.summaryOf(each).from;
    this.differing ??= groupBy(
      [...this.byBlock.values()].flat().filter(({ differing }) => differing.length > 0),
      keyOf,
    );
    const sentences = (this.differing.get(keyOf(rename)) ?? []).slice(0, 3).map(({ to, differing }) => {
      const fixed = differing.filter((name) => isFixed(to.resource.type, name));
      return fixed.length > 0
        ? ` ${code(to.address)} will still be replaced, because its ${listOf(fixed)} changes too. Keep the old value as well.`
        : ` If ${listOf(differing)} cannot change in place, ${code(to.address)} is still replaced until you keep the old value too.`;
    });
    return sentences.join('');
  }

  forRename(rename: Rename): Fix[] {
    const { from, to } = rename;
    if (from.resource.type !== to.resource.type && from.resource.type !== 'null_resource')
      return [reimportFix(rename)];
    // An object whose parent is renamed too is safe only if both move.
    const related = [...from.recordedDependencies, from.block].map((block) => this.movesOf(block));
    const few = related.reduce((sum, moves) => sum + moves.length, 0) <= MOST_MOVES;
    const moves = uniqueBy(few ? related.flat() : [this.moveOf(rename)], (move) => formatAddress(move.from));
    const commands = moves.map((move) => ['state', 'mv', formatAddress(move.from), formatAddress(move.to)]);
    const blocks = movedBlocks(moves);
    const name = `${few ? this.summaryOf(rename).from : from.address}:${blocks.length}`;
    const snippet = blocks.join('\n\n');
    const caveat = this.caveatOf(rename);
    const { sources } = this.context;
    const fixes: Fix[] = [
      {
        goal: 'get-through',
        id: `moved:${name}`,
        title: `Record the move with ${blocks.length === 1 ? `a ${code('moved')} block` : plural(blocks.length, `${code('moved')} block`)}`,
        cost: `It is right only if the two are meant to be one object, and it has to stay until every state that uses this code has been applied.${caveat}`,
        snippet,
        edits:
          sources.size > 0 ? [appendToFile(sources, this.context.inRoot('moved.tf'), snippet)] : undefined,
      },
      {
        id: `state-mv:${name}`,
        title: 'Move it in state by hand',
        cost: `Nobody reviews it, and it mends only this one state.${caveat}`,
        snippet: commands.map((words) => `terraform ${words.map(shellWord).join(' ')}`).join('\n'),
        commands,
        goal: 'get-through',
      },
    ];
    return fixes.slice(0, from.resource.type === to.resource.type ? 2 : 1);
  }

  /** A `moved` block cannot renumber a `count`, because its old address is still declared. It takes keys. */
  forShift(shift: Shift): Fix[] {
    const { context } = this;
    const { level, members, heirs, affected } = shift;
    const counted = blockAddress(shift.first.segments.slice(0, level + 1));
    const block = context.configuration.blocks.get(counted);
    const { keys, fromList } = lastingKeys(context, shift, block);
    const moves = members.flatMap((member) => {
      const key = member.action === 'create' ? undefined : keys.get(heirs.get(member) ?? member);
      if (key === undefined || (affected.has(member) && !heirs.has(member))) return [];
      const from = member.segments.slice(0, level + 1);
      return { from, to: from.map((segment, i) => (i === level ? { ...segment, key } : segment)) };
    });
    // Inside a module, the rewrite would reach instances that these moves do not cover.
    const isOwn =
      block &&
      !sharingIn(context).hasOtherCallers(block.module) &&
      shift.first.keys.slice(0, level).every((key) => key === undefined);
    const { edits, followers } =
      isOwn && fromList ? forEachEdits(context, block) : { edits: [], followers: [] };
    const renamed = (segments: Segment[], name: string): Segment[] =>
      segments.map((segment, i) => (i === level ? { ...segment, name } : segment));
    const blocks = movedBlocks([
      ...moves,
      ...followers.flatMap((name) =>
        moves.map(({ from, to }) => ({ from: renamed(from, name), to: renamed(to, name) })),
      ),
    ]);
    const more =
      blocks.length > MOST_MOVES ? [`# and ${blocks.length - MOST_MOVES} more in the same pattern`] : [];
    const snippet = [...blocks.slice(0, MOST_MOVES), ...more].join('\n\n');
    const rewrite = snippet && more.length === 0 ? edits : [];
    return [
      {
        id: `for-each:${counted}`,
        goal: 'get-through',
        title: `${typeof shift.first.keys[level] === 'number' ? `Switch ${code(counted)} to ${code('for_each')}` : `Key ${code(counted)} by name`}, and move each object to its key`,
        cost: `References by index have to change too. An item that left the list is still destroyed.${fromList ? '' : ' Your keys must match the ones here.'}`,
        snippet: snippet || undefined,
        edits:
          rewrite.length > 0
            ? editable([...rewrite, appendToFile(context.sources, context.inRoot('moved.tf'), snippet)])
            : undefined,
      },
      {
        id: `keep-order:${counted}`,
        goal: 'take-back',
        title: 'Keep the old order, and add or remove only at the end',
        cost: 'The trap stays for the next person who edits the list.',
      },
    ];
  }
}
