import { overlaps } from '../address';
import { cached } from '../collections';
import type { Context, ObjectOrigin } from '../context';
import type { PlanObject } from '../objects';
import type { Hop, Origin, Wanted } from '../trace';
import { textsOf, type Difference } from '../values';
import type { Question } from './link';
import { ValueLinks } from './value-links';

/** How sure it is that an object supplies a changed value. */
export const CERTAINTY = { guessed: 1, alike: 1.5, oneOfMany: 2, referenced: 3, matched: 4 };

export interface Culprit extends Question {
  certainty: number;
  via?: Hop;
}

type Supplier = Required<Question>;

interface Suppliers {
  first?: Supplier;
  /** By the value that it used to supply. Null where several did. */
  byOldValue: Map<string, Supplier | null>;
}

/** Finds the upstream object whose change shows up in a value. */
export class Culprits {
  private readonly cache = new Map<readonly PlanObject[], Map<string, Suppliers>>();

  private links?: ValueLinks;

  constructor(private readonly context: Context) {}

  private suppliers(objects: readonly PlanObject[], path: Wanted, unknown: boolean): Suppliers {
    const known = cached(this.cache, objects, () => new Map<string, Suppliers>());
    return cached(known, JSON.stringify([path, unknown]), () => {
      const suppliers: Suppliers = { byOldValue: new Map() };
      for (const object of objects) {
        // A new object has no old values, so only its unknown ones can be what changed.
        if (object.action === 'delete' || (!unknown && object.change.before === null)) continue;
        const drifted = object.isPending || unknown ? [] : (object.drift?.differences ?? []);
        for (const focus of [...object.differences, ...drifted]) {
          if (focus.unknown !== unknown || !overlaps(focus.path, path)) continue;
          const supplier = { object, focus };
          suppliers.first ??= supplier;
          for (const text of textsOf(focus.before)) {
            const earlier = suppliers.byOldValue.get(text);
            if (earlier?.object !== object)
              suppliers.byOldValue.set(text, earlier === undefined ? supplier : null);
          }
        }
      }
      return suppliers;
    });
  }

  /** The strongest sign: the old value is one that the supplier used to have. */
  private byValue(objects: readonly PlanObject[], path: Wanted, wanted: Difference): Supplier | undefined {
    const { byOldValue } = this.suppliers(objects, path, wanted.unknown);
    const now = new Set(textsOf(wanted.after));
    for (const text of textsOf(wanted.before)) {
      const supplier = byOldValue.get(text);
      if (supplier && (wanted.unknown || textsOf(supplier.focus.after).some((value) => now.has(value))))
        return supplier;
    }
    return undefined;
  }

  private behind(origin: ObjectOrigin, wanted: Difference): Culprit | undefined {
    const { via, path } = origin;
    const all = this.context.objects.matching(origin.pattern);
    const matched = this.byValue(all, path, wanted);
    if (matched) return { ...matched, via, certainty: CERTAINTY.matched };
    const likely = this.context.instancesOf(origin);
    const { first } = this.suppliers(likely, path, wanted.unknown);
    if (first && (wanted.unknown || path.length > 0 || isBuiltFrom(wanted, first.focus))) {
      return { ...first, via, certainty: likely.length === 1 ? CERTAINTY.referenced : CERTAINTY.oneOfMany };
    }
    // An unknown has to come from somewhere, even if the likely key was the wrong one.
    const other = wanted.unknown ? this.suppliers(all, path, true).first : undefined;
    return other && { ...other, via, certainty: CERTAINTY.guessed };
  }

  among(origins: readonly Origin[], wanted: Difference): Culprit | undefined {
    let best: Culprit | undefined;
    for (const origin of origins) {
      const culprit = origin.kind === 'object' ? this.behind(origin, wanted) : undefined;
      if (culprit && culprit.certainty > (best?.certainty ?? 0)) best = culprit;
    }
    return best;
  }

  /** Where the references run out, state still records what the object depends on. */
  recorded(object: PlanObject, wanted: Difference): Culprit | undefined {
    const { plan, objects } = this.context;
    if (!plan.prior_state) {
      const supplier = (this.links ??= new ValueLinks(objects.all)).supplierOf(object, wanted);
      return supplier && { ...supplier, certainty: CERTAINTY.alike };
    }
    const guesses: Supplier[] = [];
    for (const block of object.recordedDependencies) {
      const all = this.context.objects.ofBlock(block);
      const matched = this.byValue(all, [], wanted);
      if (matched) return { ...matched, certainty: CERTAINTY.matched };
      const sibling = this.context.objects.matching({ block, keys: object.keys });
      const { first } = this.suppliers(sibling.length > 0 ? sibling : all, [], wanted.unknown);
      if (first && (wanted.unknown || isBuiltFrom(wanted, first.focus))) guesses.push(first);
    }
    const guess =
      guesses.find(({ object: { differences } }) => differences.some((part) => isBuiltFrom(wanted, part))) ??
      // The record includes indirect dependencies. The nearest one has the longest record of its own.
      guesses.sort((a, b) => b.object.recordedDependencies.length - a.object.recordedDependencies.length)[0];
    return guess && { ...guess, certainty: CERTAINTY.guessed };
  }
}

function isBuiltFrom(whole: Difference, part: Difference): boolean {
  const contains = (side: 'before' | 'after'): boolean => {
    const text = textsOf(whole[side]).join('\n');
    return textsOf(part[side]).some((piece) => text.includes(piece));
  };
  return contains('before') && (whole.unknown ? part.unknown : contains('after'));
}
