import { groupBy } from '../collections';
import type { PlanObject } from '../objects';
import { isSame, textsOf, type Difference } from '../values';
import type { Question } from './link';

type Supplier = Required<Question>;

/** The attributes by which other objects usually refer to one. */
const HANDLE = /^(id|arn|self_link|name|bucket|identifier|hex|dec|result|output|email|url)$/;
const SHORTEST_PART = 4;
/** Looking for a value inside another compares every pair, so it is left out of large plans. */
const MOST_PARTS = 300;

function moduleOf({ segments }: PlanObject): string {
  return JSON.stringify(segments.slice(0, -1));
}

/** Guesses what feeds what in a plan that has no references and no state, as its text has not. */
export class ValueLinks {
  private readonly byOldValue = new Map<string, Supplier>();
  private readonly handles: [string, Supplier][];
  private readonly reads: Map<string, PlanObject[]>;

  constructor(objects: readonly PlanObject[]) {
    const offers = objects
      .filter(({ action }) => action === 'replace' || action === 'update')
      .flatMap((object) => {
        const forcing = new Set(object.forcing);
        return object.differences
          .filter((focus) => !focus.sensitive && (focus.unknown ? !forcing.has(focus) : isHandle(focus)))
          .map((focus) => ({ object, focus }));
      });
    // A bucket's policy has the bucket's id too. The owner of a value has the shorter type.
    const rank = ({ object, focus }: Supplier): number =>
      (isHandle(focus) ? 0 : 1000) + object.resource.type.length;
    for (const offer of offers.sort((a, b) => rank(a) - rank(b))) {
      const { before, unknown } = offer.focus;
      const key = `${Number(unknown)}${typeof before === 'string' ? before : ''}`;
      if (key.length > 1 && !this.byOldValue.has(key)) this.byOldValue.set(key, offer);
    }
    this.handles = [...this.byOldValue]
      .filter(([key, { focus }]) => key.length > SHORTEST_PART && focus.unknown && isHandle(focus))
      .map(([key, offer]) => [key.slice(1), offer]);
    this.reads = groupBy(
      objects.filter(({ action }) => action === 'read'),
      moduleOf,
    );
  }

  supplierOf(object: PlanObject, wanted: Difference): Question | undefined {
    const texts = wanted.sensitive ? [] : textsOf(wanted.before);
    const isOther = (offer: Supplier | undefined): offer is Supplier =>
      offer !== undefined && offer.object.block !== object.block;
    const equal = texts.map((text) => this.byOldValue.get(`${Number(wanted.unknown)}${text}`)).find(isOther);
    if (!wanted.unknown) {
      const follows = equal && isSame(equal.focus.after, wanted.after) && wanted.path.at(-1) !== 'name';
      return follows ? equal : undefined;
    }
    if (equal && isHandle(equal.focus)) return equal;
    const isTime = texts.some((text) => /^\d{4}-\d\d-\d\dT/.test(text));
    const [read] =
      object.isData || isTime ? [] : (this.reads.get(moduleOf(object)) ?? this.reads.get('[]') ?? []);
    const parts = this.handles.length <= MOST_PARTS ? this.handles : [];
    const [, inside] =
      parts.find(
        ([part, offer]) => isOther(offer) && texts.some((text) => text !== part && text.includes(part)),
      ) ?? [];
    return inside ?? (read ? { object: read } : equal);
  }
}

function isHandle({ path }: Difference): boolean {
  return path.length === 1 && HANDLE.test(String(path[0]));
}
