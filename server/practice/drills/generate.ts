import { createHash } from 'node:crypto';
import { type DrillChoice, type DrillKind, drillKindSchema } from '../../contract';
import { addressOf } from './hcl';
import { specimens } from './specimens';
import { variantsOf } from './variants';

/** It has no key. Terraform supplies that, each time the drill is marked. */
export interface Drill {
  /** A digest of what the learner is shown. */
  id: string;
  kind: DrillKind;
  address: string;
  before: string;
  after: string;
  lesson: string;
}

function digest(...parts: string[]): Buffer {
  return createHash('sha256').update(parts.join('\0')).digest();
}

let generated: Drill[] | undefined;

export function allDrills(): Drill[] {
  return (generated ??= drillKindSchema.options.flatMap((kind) =>
    specimens.flatMap((specimen) =>
      variantsOf(kind, specimen).map((variant) => {
        const [address, before, after] = [addressOf(specimen), variant.before.text, variant.after.text];
        const id = digest(address, before, after).toString('hex').slice(0, 16);
        return { id, kind, address, before, after, lesson: variant.lesson };
      }),
    ),
  ));
}

function pick<Element>(elements: Element[], seed: string, purpose: string): Element {
  const element = elements[digest(seed, purpose).readUInt32BE() % elements.length];
  if (element === undefined) throw new Error(`There is no ${purpose} to pick.`);
  return element;
}

/** The seed picks the kind first, so that each kind comes up as often as any other. */
export function drillFor({ seed, kind = pick(drillKindSchema.options, seed, 'kind') }: DrillChoice): Drill {
  return pick(
    allDrills().filter((drill) => drill.kind === kind),
    seed,
    'drill',
  );
}
