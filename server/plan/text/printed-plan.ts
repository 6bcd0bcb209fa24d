import { isJsonObject } from '../../contract';
import { countChanges } from '../actions';
import { parseAddress } from '../address';
import type { Change, Plan, ResourceChange, Totals } from '../plan-json';
import { childOf } from '../values';
import { DiffTree } from './diff-tree';
import { meaningOf, reasonOf, SIGNS, type Landmark } from './landmarks';
import { valuesOf } from './to-change';

/** One object in a plan's text: its header, the remarks under that, and its body. */
export class PrintedObject {
  tree?: DiffTree;
  private address: string;
  private previous?: string;
  private actions?: Change['actions'];
  private reason?: string;
  private importing: boolean;
  private readonly deposed?: string;
  readonly isDrift: boolean;

  constructor({ address = '', deposed, phrase = '' }: Landmark['parts']) {
    ({ actions: this.actions, reason: this.reason } = meaningOf(phrase));
    const movedTo = /^has moved to (.+)/.exec(phrase)?.[1];
    this.address = movedTo ?? address;
    this.previous = movedTo && address;
    this.deposed = deposed;
    this.importing = phrase.includes('be imported');
    this.isDrift = /^has (been )?(changed|deleted)/.test(phrase);
  }

  remark(line: string): void {
    const remark = /^\s*# \((.*)\)$/.exec(line)?.[1] ?? '';
    this.reason = reasonOf(remark) ?? this.reason;
    this.previous = /^moved from (.+)/.exec(remark)?.[1] ?? this.previous;
    this.importing ||= /^imported from|^will be imported/.test(remark);
  }

  open(sign = ''): void {
    const signed = SIGNS[sign];
    // Only the sign tells the two orders of a replacement apart.
    if (!this.actions || (signed?.length === 2 && this.actions.includes('delete'))) this.actions = signed;
    this.tree = new DiffTree();
  }

  toChange(): ResourceChange[] {
    const { address, actions, deposed } = this;
    if (!actions) return [];
    const { name: block = '', key } = parseAddress(address).at(-1) ?? {};
    const words = block.split('.');
    const [type = '', name = ''] = words.slice(-2);
    const values = valuesOf((this.tree ?? new DiffTree()).root, actions);
    return [
      {
        ...{ address, mode: words.length > 2 ? 'data' : 'managed', type, name, index: key, deposed },
        previous_address: this.previous,
        action_reason: this.reason,
        change: { actions, ...values, importing: this.importing ? {} : undefined },
      },
    ];
  }
}

function outputsOf({ root }: DiffTree): Plan['output_changes'] {
  const values = valuesOf(root, ['update']);
  const names = [values.before, values.after].flatMap((side) =>
    isJsonObject(side) ? Object.keys(side) : [],
  );
  const sides = ['before', 'after', 'after_unknown', 'before_sensitive', 'after_sensitive'] as const;
  return Object.fromEntries(
    names.map((name) => [
      name,
      {
        actions: ['update'],
        ...Object.fromEntries(sides.map((side) => [side, childOf(values[side], name)])),
      },
    ]),
  );
}

export function totalsIn(summary: string): Totals {
  const count = (verb: string): number => Number(new RegExp(`(\\d+) to ${verb}`).exec(summary)?.[1]);
  return { add: count('add'), change: count('change'), destroy: count('destroy') };
}

/** What has been read of one plan. */
export class PrintedPlan {
  readonly objects: PrintedObject[] = [];
  /** The losses that a comment lists above the plan, which outlast a cut in it. */
  listed: PrintedObject[] = [];
  outputs?: DiffTree;
  stated?: Totals;
  /** Whether the line that ends a plan was seen. */
  ended = false;
  /** Whether the line that opens the list of actions was seen. */
  announced = false;
  errored = false;
  targeted = false;
  /** Whether an object came without the line that gives its whole address. */
  headless = false;

  constructor(readonly label: string | undefined) {}

  get hasActions(): boolean {
    return this.objects.some(({ isDrift }) => !isDrift);
  }

  toPlan(): Plan {
    const changesOf = (objects: PrintedObject[]): ResourceChange[] =>
      objects.flatMap((each) => each.toChange());
    const identity = ({ address, deposed }: ResourceChange): string => `${address} ${deposed}`;
    const shown = changesOf(this.objects.filter(({ isDrift }) => !isDrift));
    const seen = new Set(shown.map(identity));
    const resource_changes = [
      ...shown,
      ...changesOf(this.listed).filter((each) => !seen.has(identity(each))),
    ];
    const { stated, label } = this;
    const found = countChanges({ resource_changes });
    const agrees =
      !stated ||
      (found.add >= stated.add && found.change >= stated.change && found.destroy === stated.destroy);
    return {
      resource_changes,
      resource_drift: changesOf(this.objects.filter(({ isDrift }) => isDrift)),
      output_changes: this.outputs ? outputsOf(this.outputs) : {},
      errored: this.errored,
      complete: !this.targeted,
      label,
      text: { stated, cutShort: this.headless || !agrees || !(this.ended || this.errored) },
    };
  }
}
