import { isCreateBeforeDestroy } from '../actions';
import type { Block } from '../configuration';
import type { Context } from '../context';
import { isNameOf, UNIQUE_NAMES } from '../fixes/second-object';
import type { PlanObject } from '../objects';
import { constantOf, nestedBlock } from '../source/expression';
import { childOf, isSame } from '../values';
import { code } from '../words';

function asksForIt({ body }: Block): boolean | undefined {
  const written = nestedBlock(body, 'lifecycle')?.fields.get('create_before_destroy');
  return written && constantOf(written) === true;
}

/** Says what follows from replacing an object in the order `+/-`. */
export class CreateFirst {
  /** For each block, one that depends on it and sets `create_before_destroy`. */
  private readonly givers = new Map<string, string>();

  constructor(private readonly context: Context) {
    for (const object of context.objects.all) {
      const block = context.blockOf(object);
      if (block && asksForIt(block))
        for (const each of object.recordedDependencies) this.givers.set(each, block.address);
    }
  }

  remarksOn(object: PlanObject): string {
    if (!isCreateBeforeDestroy(object)) return '';
    const block = this.context.blockOf(object);
    const own = block && asksForIt(block);
    const giver = own ? undefined : this.givers.get(object.block);
    const { before, after } = object.change;
    const kept = UNIQUE_NAMES.filter((name) => childOf(before, name) && isNameOf(object.resource.type, name))
      .slice(0, 1)
      .find((name) => isSame(childOf(before, name), childOf(after, name)));
    if (!giver && !kept) return '';
    const inherited = giver
      ? `: it inherits ${code('create_before_destroy')} from ${code(giver)}, which depends on it${own === false ? `, despite its own ${code('false')}` : ''}`
      : '';
    const outcome =
      kept === 'filename'
        ? 'destroying the old object deletes the file that the new one wrote'
        : 'the create fails if that has to be unique';
    return `. The new object is created first${inherited}${kept ? `. Its ${code(kept)} is unchanged, so ${outcome}` : ''}`;
  }
}
