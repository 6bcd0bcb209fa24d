import { DiffTree, withSignInPlace } from './diff-tree';
import { listedObject, type Landmark } from './landmarks';
import { modernValue, oldHeader } from './old-format';
import { PrintedObject, PrintedPlan, totalsIn } from './printed-plan';

const LISTS = new Map([
  ['* Delete', 'will be destroyed'],
  ['* Replace', 'must be replaced'],
]);

/** The lines of a log that share a prefix, which hold any number of plans one after another. */
export class Stream {
  private plan?: PrintedPlan;
  private object?: PrintedObject;
  private tree?: DiffTree;
  /** The column of the last header. */
  private margin = 0;
  private listing?: string;

  constructor(
    private readonly plans: PrintedPlan[],
    private label: string | undefined,
  ) {}

  /** A value may hold any text, even that of a plan, but it is always printed further in than a header. */
  isInValue(line: string): boolean {
    return this.tree?.isClosed === false && withSignInPlace(line).search(/\S/) >= this.margin + 4;
  }

  /** A heading in a comment starts another project's plan. */
  heading(label: string | undefined): void {
    this.label = label;
    this.plan = this.object = this.tree = undefined;
  }

  targeted(): void {
    if (this.plan) this.plan.targeted = true;
  }

  private readOldFormat(line: string): boolean {
    const { plan } = this;
    if (!plan?.announced || plan.ended || this.object) return false;
    const header = oldHeader(line);
    if (header) {
      const object = new PrintedObject(header);
      object.open(header.sign);
      plan.objects.push(object);
    }
    const value = modernValue(line);
    if (value) plan.objects.at(-1)?.tree?.read(value);
    return Boolean(header ?? value);
  }

  text(line: string): void {
    if (this.readOldFormat(line)) return;
    if (this.object && !this.tree && /^\s*resource ".*\{$/.test(line)) return this.openBody();
    if (this.tree?.isClosed === false) {
      // The outputs have no closing brace.
      if (line === '' && this.tree === this.plan?.outputs) this.tree = undefined;
      return this.tree?.read(withSignInPlace(line));
    }
    this.object?.remark(line);
    const listed = this.listing && listedObject(line);
    if (listed) this.current().listed.push(new PrintedObject({ ...listed, phrase: this.listing }));
    else this.listing = LISTS.get(line);
  }

  landmark({ kind, parts }: Landmark, column: number): void {
    if (kind === 'opening' && this.object && !this.tree) return this.openBody(parts.sign);
    this.object = this.tree = undefined;
    if (kind === 'header' || kind === 'opening') return this.startObject(parts, column);
    // After its actions, a plan has only a summary and outputs.
    const isPast = this.plan?.ended || this.plan?.hasActions;
    const plan = this.current(kind === 'outputs' ? false : kind === 'summary' ? this.plan?.ended : isPast);
    if (kind === 'summary') plan.stated = totalsIn(parts.totals ?? '');
    if (kind === 'outputs') this.tree = plan.outputs = new DiffTree();
    plan.ended ||= kind === 'summary' || kind === 'nothing' || kind === 'failed';
    plan.announced ||= kind === 'actions' || kind === 'started';
    plan.errored ||= kind === 'failed' || parts.problem !== undefined;
  }

  private current(isOver = false): PrintedPlan {
    if (!this.plan || isOver) this.plans.push((this.plan = new PrintedPlan(this.label)));
    return this.plan;
  }

  private startObject(parts: Landmark['parts'], column: number): void {
    const plan = this.current(this.plan?.ended);
    const { sign, mode, type, name } = parts;
    const address = parts.address ?? `${mode === 'data' ? 'data.' : ''}${type}.${name}`;
    plan.objects.push((this.object = new PrintedObject({ ...parts, address })));
    this.margin = column;
    if (sign === undefined) return;
    plan.headless = true;
    this.openBody(sign);
  }

  private openBody(sign?: string): void {
    this.object?.open(sign);
    this.tree = this.object?.tree;
  }
}
