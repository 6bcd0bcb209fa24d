import type { ChainStep, Fix, Loss } from '../../contract';
import type { Context } from '../context';
import type { PlanObject } from '../objects';
import { code, plural } from '../words';
import { answer, simplify } from './answer';
import { investigate, type Investigation } from './investigation';
import { stepsThrough, type Cause, type Link, type Question } from './link';

/** Without a limit, the chains of n objects in a row would hold n² steps between them. */
const STEPS_AT_EACH_END = 12;

interface Answered {
  object: PlanObject;
  link: Link;
  /** The steps after the object's own, without the `skipped` ones in the middle. */
  rest: (ChainStep & { through?: boolean })[];
  skipped: number;
  cause?: Cause;
  /** The nearest fixes on the way to the cause. */
  fixes?: Fix[];
  root: PlanObject;
}

function stepOf({ object, link }: Answered, lead?: string): ChainStep {
  const subject = lead ? `${lead} ${code(object.address)}, which` : code(object.address);
  return {
    address: object.address,
    attribute: link.attribute,
    text: `${subject} ${link.predicate}.`,
    location: link.location,
  };
}

function join(object: PlanObject, link: Link, next: Answered | undefined): Answered {
  const through = stepsThrough(link.via).map((step) => ({ ...step, through: true }));
  const rest = next ? [...through, stepOf(next, link.next?.lead), ...next.rest] : through;
  const cut = rest.splice(STEPS_AT_EACH_END, Math.max(0, rest.length - 2 * STEPS_AT_EACH_END));
  const skipped = (next?.skipped ?? 0) + cut.length;
  return {
    object,
    link,
    rest,
    skipped,
    cause: link.cause ?? next?.cause,
    fixes: link.fixes?.length ? link.fixes : next?.fixes,
    root: next?.root ?? object,
  };
}

/** Follows each loss back to its first cause. Every question is answered once, however many chains ask it. */
export class Chains {
  /** Each object on some chain, with the objects next to it on the way to the cause. */
  readonly causedBy = new Map<PlanObject, Set<PlanObject>>();
  private readonly answered = new Map<unknown, Answered>();
  private readonly investigation: Investigation;

  constructor(context: Context) {
    this.investigation = investigate(context);
  }

  private resolve(start: PlanObject): Answered | undefined {
    const open = new Map<unknown, { object: PlanObject; link: Link }>();
    let known: Answered | undefined;
    for (let asked: Question | undefined = { object: start }; asked;) {
      const question = simplify(asked);
      const key = question.focus ?? question.object;
      known = this.answered.get(key);
      if (known || open.has(key)) break;
      const link = answer(this.investigation, question);
      open.set(key, { object: question.object, link });
      asked = link.next;
    }
    for (const [key, { object, link }] of [...open].reverse()) {
      if (known)
        this.causedBy.set(object, (this.causedBy.get(object) ?? new Set<PlanObject>()).add(known.object));
      known = join(object, link, known);
      this.answered.set(key, known);
    }
    return known;
  }

  explain(object: PlanObject): Loss {
    const answered = this.resolve(object);
    if (!answered) throw new Error(`No chain was built for ${object.address}.`);
    const { rest, skipped, cause, root } = answered;
    const steps: Answered['rest'] = [stepOf(answered), ...rest];
    const gap = steps[STEPS_AT_EACH_END];
    if (skipped > 0 && gap) {
      steps.splice(STEPS_AT_EACH_END + 1, 0, {
        address: gap.address,
        text: `The chain goes on for ${plural(skipped, 'more step')}.`,
      });
    }
    const sentences = steps.filter(({ through }) => !through).map(({ text }) => text);
    if (sentences.length > 5) sentences.splice(2, sentences.length - 4, '…');
    return {
      address: object.address,
      action: object.action === 'replace' ? 'replace' : 'delete',
      root: { kind: cause?.kind ?? 'unknown', address: root.address },
      chain: steps.map(({ address, attribute, text, location }) => ({ address, attribute, text, location })),
      // Text hides the values that an edit has to be checked against.
      fixes: [...(cause?.fixes ?? []), ...(answered.fixes ?? [])].map((fix) =>
        this.investigation.context.plan.text ? { ...fix, edits: undefined } : fix,
      ),
      summary: sentences.join(' '),
      cause: cause?.title ?? `The plan does not show why ${code(root.address)} changes`,
      location: cause?.location,
      previousAddress: object.resource.previous_address,
      deposed: object.resource.deposed,
    };
  }
}
