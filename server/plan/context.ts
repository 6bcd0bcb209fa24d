import type { SourceLocation } from '../contract';
import type { Path } from './address';
import { cached, groupBy } from './collections';
import { readConfiguration, type Block, type Configuration } from './configuration';
import { PlanObjects, type PlanObject } from './objects';
import type { Plan } from './plan-json';
import { Secrets } from './secrets';
import { locationOf, type Expression } from './source/expression';
import { expressionAt, joinPath, type Sources } from './source/folders';
import { scopeOf, trace, type Origin, type Wanted } from './trace';
import type { Invocation } from './variables';

export type ObjectOrigin = Extract<Origin, { kind: 'object' }>;

const PROVIDER_SETTINGS = new Map([
  ['region', 'region'],
  ['project', 'project'],
  ['zone', 'zone'],
  ['tags_all', 'default_tags'],
]);

/** One plan and its source, indexed for the questions that the explainer asks. */
export class Context {
  readonly objects: PlanObjects;
  readonly secrets: Secrets;
  readonly configuration: Configuration;
  private readonly byKey = new Map<readonly PlanObject[], Map<unknown, PlanObject[]>>();

  constructor(
    readonly plan: Plan,
    readonly sources: Sources,
    readonly run: Invocation,
  ) {
    this.objects = new PlanObjects(plan);
    this.secrets = new Secrets(plan);
    this.configuration = readConfiguration(plan, sources, run);
  }

  blockOf(object: PlanObject): Block | undefined {
    return this.configuration.blocks.get(object.block);
  }

  /** The object's own block, then the module calls around it from the inside out. */
  enclosing(object: PlanObject): Block[] {
    const blocks: Block[] = [];
    for (let block = this.blockOf(object); block; block = block.module.call) blocks.push(block);
    return blocks;
  }

  locate(object: PlanObject, path: Path = []): SourceLocation | undefined {
    const body = this.blockOf(object)?.body;
    return body && locationOf(expressionAt(body, path));
  }

  /** Traces an expression written in the object's block, or in one of the module calls around it. */
  trace(object: PlanObject, block: Block, expression: Expression, path: Wanted = []): Origin[] {
    let depth = 1;
    for (let call = block.module.call; call; call = call.module.call) depth += 1;
    return trace(expression, path, scopeOf(block, object.keys.slice(0, depth)), this.objects.repeated);
  }

  originsOf(object: PlanObject, path: Path): Origin[] {
    const block = this.blockOf(object);
    // The plan may list a set's elements in another order than the source does.
    const wanted = path.map((step) => (typeof step === 'number' ? null : step));
    const setting = this.providerSetting(object, path);
    if (setting && block?.provider)
      return trace(setting, [], scopeOf(block.provider, [undefined]), this.objects.repeated);
    return block ? this.trace(object, block, block.body, wanted) : [];
  }

  /** The provider's setting that stands in for an argument that the block leaves out. */
  providerSetting(object: PlanObject, [name]: Path): Expression | undefined {
    const block = this.blockOf(object);
    if (typeof name !== 'string' || block?.body.fields.has(name)) return undefined;
    const setting = PROVIDER_SETTINGS.get(name);
    return setting === undefined ? undefined : block?.provider?.body.fields.get(setting);
  }

  /** The path of a file in the root module. */
  inRoot(file: string): string {
    return joinPath(this.run.root ?? '', file);
  }

  /** The instances that an origin stands for, narrowed to the likely key if some instance has it. */
  instancesOf({ pattern, likelyKey }: ObjectOrigin): readonly PlanObject[] {
    const all = this.objects.matching(pattern);
    const level = pattern.keys.indexOf(null);
    if (likelyKey === undefined || level < 0) return all;
    return cached(this.byKey, all, () => groupBy(all, ({ keys }) => keys[level])).get(likelyKey) ?? all;
  }
}
