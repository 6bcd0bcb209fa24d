import type { Json, PlanAction } from '../contract';
import { actionOf } from './actions';
import { blockAddress, overlaps, parseAddress, type Key, type Path, type Segment } from './address';
import { cached, groupBy, uniqueBy } from './collections';
import type { Change, Plan, ResourceChange, StateModule } from './plan-json';
import { differencesOf, isFlagged, valueAt, type Difference } from './values';

/** A resource instance, with everything that the plan says about it. */
export class PlanObject {
  readonly address: string;
  readonly segments: Segment[];
  /** The address of its block. */
  readonly block: string;
  readonly action: PlanAction;
  readonly change: Change;
  drift?: PlanObject;
  /** The blocks that state records it as depending on, directly or not. */
  recordedDependencies: readonly string[] = [];
  private found?: Difference[];

  constructor(readonly resource: ResourceChange) {
    this.address = resource.address;
    this.segments = parseAddress(resource.address);
    this.block = blockAddress(this.segments);
    this.action = actionOf(resource);
    this.change = resource.change;
  }

  get keys(): (Key | undefined)[] {
    return this.segments.map(({ key }) => key);
  }

  get isData(): boolean {
    return this.resource.mode === 'data';
  }

  /** Whether applying the plan would do something to the object itself. */
  get isPending(): boolean {
    return ['create', 'update', 'replace', 'delete', 'read'].includes(this.action);
  }

  get differences(): Difference[] {
    return (this.found ??= this.action === 'no-op' ? [] : this.findDifferences());
  }

  /** Null against an empty collection is noise, unless it is all that forces the replacement. */
  private findDifferences(): Difference[] {
    const found = differencesOf(this.change);
    const paths = this.replacePaths;
    if (found.some(({ path }) => paths.some((forced) => overlaps(path, forced)))) return found;
    const { before, after, before_sensitive, after_sensitive } = this.change;
    const subtle = paths.map((path) => ({
      path,
      before: valueAt(before, path) ?? null,
      after: valueAt(after, path) ?? null,
      unknown: false,
      sensitive: [before_sensitive, after_sensitive].some((marks) =>
        isFlagged(valueAt(marks, path.slice(0, 1))),
      ),
    }));
    return [...found, ...subtle.filter(({ path }) => path.length > 0)];
  }

  get replacePaths(): Path[] {
    // A step into a set is the element itself, which says nothing about its position.
    const isKey = (step: Json): step is Key => typeof step === 'string' || typeof step === 'number';
    return (this.change.replace_paths ?? []).map((path) => {
      const end = path.findIndex((step) => !isKey(step));
      return path.slice(0, end < 0 ? undefined : end).filter(isKey);
    });
  }

  get forcing(): Difference[] {
    const paths = this.replacePaths;
    return this.differences.filter(({ path }) => paths.some((forced) => overlaps(path, forced)));
  }
}

/** Instances of a block: one key for each level of its address, where null stands for any. */
export interface Pattern {
  block: string;
  keys: readonly (Key | undefined | null)[];
}

const NONE: readonly PlanObject[] = [];

export class PlanObjects {
  /** In the plan's order, then the data sources that were read while planning. */
  readonly all: PlanObject[];
  readonly drifted: PlanObject[];
  /** Resources and module calls that have `count` or `for_each`. */
  readonly repeated = new Set<string>();
  private readonly byAddress = new Map<string, PlanObject>();
  private readonly byBlock: Map<string, PlanObject[]>;
  private readonly byPattern = new Map<string, Map<string, PlanObject[]>>();
  private created?: PlanObject[];
  private byId?: Map<unknown, PlanObject[]>;

  constructor(plan: Plan) {
    this.all = plan.resource_changes.map((resource) => new PlanObject(resource));
    for (const object of this.all) if (!object.resource.deposed) this.byAddress.set(object.address, object);
    this.readState(plan.prior_state?.values?.root_module);
    this.drifted = plan.resource_drift.map((resource) => new PlanObject(resource));
    for (const drift of this.drifted) {
      const object = this.byAddress.get(drift.address);
      if (object) object.drift = drift;
    }
    this.byBlock = groupBy(this.byAddress.values(), ({ block }) => block);
    for (const { action, segments } of this.all) {
      if (action === 'delete' || action === 'forget') continue;
      segments.forEach(({ key }, i) => {
        if (key !== undefined) this.repeated.add(blockAddress(segments.slice(0, i + 1)));
      });
    }
  }

  private readState(module: StateModule | undefined): void {
    for (const { values, sensitive_values, depends_on, ...identity } of module?.resources ?? []) {
      let object = this.byAddress.get(identity.address);
      if (!object && identity.mode === 'data') {
        const change: Change = {
          actions: ['no-op'],
          before: values,
          after: values,
          after_sensitive: sensitive_values,
        };
        object = new PlanObject({ ...identity, change });
        this.byAddress.set(object.address, object);
        this.all.push(object);
      }
      if (object && depends_on) object.recordedDependencies = depends_on;
    }
    for (const child of module?.child_modules ?? []) this.readState(child);
  }

  at(address: string): PlanObject | undefined {
    return this.byAddress.get(address);
  }

  /** The first managed object that has this id now. */
  withId(id: string): PlanObject | undefined {
    this.byId ??= groupBy(
      this.all.filter(({ isData }) => !isData),
      ({ change }) => valueAt(change.before, ['id']),
    );
    return this.byId.get(id)?.[0];
  }

  /** One object of each type that the plan creates. */
  createdByType(): PlanObject[] {
    return (this.created ??= uniqueBy(
      this.all.filter(({ action }) => action === 'create'),
      ({ resource }) => resource.type,
    ));
  }

  ofBlock(block: string): readonly PlanObject[] {
    return this.byBlock.get(block) ?? NONE;
  }

  /** The same pattern always gives the same array, so that callers can cache by it. */
  matching({ block, keys }: Pattern): readonly PlanObject[] {
    const fixed = (all: Pattern['keys']): string => JSON.stringify(all.filter((_, i) => keys[i] !== null));
    const shape = block + keys.map((key) => (key === null ? '*' : '=')).join('');
    const index = cached(this.byPattern, shape, () =>
      groupBy(this.ofBlock(block), (object) => fixed(object.keys)),
    );
    return index.get(fixed(keys)) ?? NONE;
  }
}
