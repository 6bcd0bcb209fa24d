import { formatPath } from '../address';
import { cached } from '../collections';
import type { Block, Module } from '../configuration';
import type { Context } from '../context';
import type { PlanObject } from '../objects';
import type { Expression } from '../source/expression';
import { scopeOf, trace } from '../trace';

/** A change that something has to wait for. */
export interface Pending {
  object: PlanObject;
  /** The unchanged block through which it is reached, if it is not a direct dependency. */
  through?: string;
}

function blocksIn(module: Module): Block[] {
  return [...module.blocks.values()].flatMap((block) => (block.child ? blocksIn(block.child) : [block]));
}

/** What a `depends_on` names, with a module standing for everything in it. */
export function dependsOn(block: Block): Block[] {
  const list = block.body.fields.get('depends_on');
  return (list?.kind === 'tuple' ? list.items : []).flatMap((item) => {
    const steps = item.kind === 'reference' ? item.steps.filter((step) => typeof step === 'string') : [];
    const target = block.module.blocks.get(formatPath(steps.slice(0, steps[0] === 'data' ? 3 : 2)));
    return target?.child ? blocksIn(target.child) : (target ?? []);
  });
}

/** Terraform puts off a read by block, not by instance, and counts indirect dependencies too. */
export class PendingChanges {
  private readonly inBlock = new Map<string, PlanObject | undefined>();
  private readonly references = new Map<Block, Block[]>();
  private readonly behindDependsOn = new Map<Block, Pending | undefined>();

  private readonly likely = new Map<string, PlanObject | undefined>();
  private updates?: PlanObject[];

  constructor(private readonly context: Context) {}

  in(block: string): PlanObject | undefined {
    return cached(this.inBlock, block, () =>
      this.context.objects.ofBlock(block).find(({ isPending, isData }) => isPending && !isData),
    );
  }

  /** The blocks that an expression refers to, in any instance. */
  referredToBy(block: Block, expression: Expression): Block[] {
    const { objects, configuration } = this.context;
    const keys = (objects.ofBlock(block.address)[0]?.keys ?? []).map(() => null);
    return trace(expression, [], scopeOf(block, keys), objects.repeated).flatMap((origin) =>
      origin.kind === 'object' ? (configuration.blocks.get(origin.pattern.block) ?? []) : [],
    );
  }

  private upstreamOf(block: Block): Block[] {
    return cached(this.references, block, () => {
      const recorded = this.context.objects.ofBlock(block.address)[0]?.recordedDependencies ?? [];
      const inState = recorded.flatMap((address) => this.context.configuration.blocks.get(address) ?? []);
      return [...this.referredToBy(block, block.body), ...dependsOn(block), ...inState];
    });
  }

  /** The nearest pending change behind a block's `depends_on`. */
  behind(holder: Block): Pending | undefined {
    return cached(this.behindDependsOn, holder, () => {
      const reached = new Map<Block, Block>(dependsOn(holder).map((block) => [block, block]));
      for (const [block, start] of reached) {
        const object = this.in(block.address);
        if (object) return { object, through: start === block ? undefined : start.address };
        for (const upstream of this.upstreamOf(block))
          if (!reached.has(upstream)) reached.set(upstream, start);
      }
      return undefined;
    });
  }

  /** With no references to go by: the one update of the type that is read, or else the plan's only update. */
  likelyFor({ resource }: PlanObject): PlanObject | undefined {
    const updates = (this.updates ??= this.context.objects.all.filter(({ action }) => action === 'update'));
    return cached(this.likely, resource.type, () => {
      const alike = updates.filter((each) => each.resource.type === resource.type);
      return [alike, updates].find(({ length }) => length === 1)?.[0];
    });
  }

  /** A pending change in a resource that the block refers to. */
  referencedBy(block: Block): Pending | undefined {
    const [object] = this.upstreamOf(block).flatMap(({ address }) => this.in(address) ?? []);
    return object && { object };
  }
}
