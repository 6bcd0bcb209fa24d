import { formatPath, overlaps, type Path } from '../address';
import { cached, groupBy } from '../collections';
import type { Block, Module } from '../configuration';
import type { Context } from '../context';
import type { PlanObject } from '../objects';
import type { Expression, Span } from '../source/expression';
import { folderOf } from '../source/folders';
import { textsOf, valueAt } from '../values';

interface Instances {
  wereAlike: boolean;
  changed: PlanObject[];
}

const META_ARGUMENTS = new Set([
  'count',
  'for_each',
  'depends_on',
  'lifecycle',
  'provider',
  'provisioner',
  'connection',
  'timeouts',
]);

/** Who else an edit would reach. */
class Sharing {
  /** The written values that feed an unchanged argument, and whether each can be seen in it. */
  private settled?: Map<Expression, boolean>;
  private callers?: Map<Module['locals'], Block[]>;
  private readonly instances = new Map<string, Instances>();

  constructor(private readonly context: Context) {}

  /** Whether several calls use the module's source. The instances of one call are not counted. */
  hasOtherCallers({ call, locals }: Module): boolean {
    // Modules that were read from one folder have the same map of locals.
    this.callers ??= groupBy(
      this.context.configuration.blocks.values(),
      ({ child }) => child?.locals ?? new Map<string, Expression>(),
    );
    return call !== undefined && (this.callers.get(locals)?.length ?? 0) > 1;
  }

  /** Whether a piece of code stands in the block's module, or one around it, that other calls use too. */
  isInSharedModule({ module }: Block, { file }: Pick<Span, 'file'>): boolean {
    const isHere = [...module.blocks.values()].some(
      ({ body }) => body.span && folderOf(body.span.file) === folderOf(file),
    );
    if (isHere) return this.hasOtherCallers(module);
    return module.call !== undefined && this.isInSharedModule(module.call, { file });
  }

  /** Whether a written value also feeds an argument that stays as it is, and that an edit would disturb. */
  isReliedOn(literal: Expression): boolean {
    return (this.settled ??= this.findSettled()).has(literal);
  }

  /** How the lasting instances of the object's block stand at one path. */
  instancesAt({ block }: PlanObject, path: Path): Instances {
    return cached(this.instances, `${block} ${formatPath(path)}`, () => {
      const lasting = this.context.objects
        .ofBlock(block)
        .filter(({ action }) => action !== 'create' && action !== 'delete');
      return {
        wereAlike:
          new Set(lasting.map(({ change }) => JSON.stringify(valueAt(change.before, path) ?? null))).size ===
          1,
        changed: lasting.filter(({ differences }) => differences.some((each) => overlaps(each.path, path))),
      };
    });
  }

  /** Whether a written value can be seen in an argument that stays, so that the state was made with it. */
  isInState(literal: Expression): boolean {
    return (this.settled ??= this.findSettled()).get(literal) === true;
  }

  private findSettled(): Map<Expression, boolean> {
    const { context } = this;
    const settled = new Map<Expression, boolean>();
    for (const object of context.objects.all) {
      const block = context.blockOf(object);
      if (!block || object.isData || object.action === 'create' || object.action === 'delete') continue;
      const changed = new Set(object.differences.map(({ path }) => path[0]));
      for (const [name, expression] of block.body.fields) {
        if (changed.has(name) || META_ARGUMENTS.has(name)) continue;
        const held = textsOf(valueAt(object.change.before, [name])).join('\n');
        for (const origin of context.trace(object, block, expression)) {
          for (const passed of [expression, origin.via?.expression])
            if (passed?.kind === 'combined') settled.set(passed, false);
          if (origin.kind !== 'constant' || !origin.expression) continue;
          const isSeen =
            typeof origin.value === 'string' && origin.value !== '' && held.includes(origin.value);
          settled.set(origin.expression, isSeen || settled.get(origin.expression) === true);
        }
      }
    }
    return settled;
  }
}

const known = new WeakMap<Context, Sharing>();

export function sharingIn(context: Context): Sharing {
  const sharing = known.get(context) ?? new Sharing(context);
  known.set(context, sharing);
  return sharing;
}
