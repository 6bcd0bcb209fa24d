import { isDeepStrictEqual } from 'node:util';
import { blockAddress, type ConfigModule, type ConfigResource, parseAddress, type Plan } from '../plan';

export interface DeclaredBlock extends ConfigResource {
  /** Whether it, or a module around it, has `count` or `for_each`. */
  isRepeated: boolean;
}

const indexes = new WeakMap<Plan, Map<string, DeclaredBlock>>();

function blocksIn(
  module: ConfigModule | undefined,
  prefix: string,
  inRepeated: boolean,
): [string, DeclaredBlock][] {
  const repeats = (block: Pick<ConfigResource, 'count_expression' | 'for_each_expression'>): boolean =>
    inRepeated || (block.count_expression ?? block.for_each_expression) !== undefined;
  return [
    ...(module?.resources ?? []).map((block): [string, DeclaredBlock] => [
      prefix + block.address,
      { ...block, isRepeated: repeats(block) },
    ]),
    ...Object.entries(module?.module_calls ?? {}).flatMap(([name, call]) =>
      blocksIn(call.module, `${prefix}module.${name}.`, repeats(call)),
    ),
  ];
}

/** The resources and data sources of the code that made a plan, by their addresses without keys. */
export function declaredBlocks(plan: Plan): Map<string, DeclaredBlock> {
  const index = indexes.get(plan) ?? new Map(blocksIn(plan.configuration?.root_module, '', false));
  indexes.set(plan, index);
  return index;
}

export function blockOf(address: string): string {
  return blockAddress(parseAddress(address));
}

export function declarationOf(plan: Plan, address: string): DeclaredBlock | undefined {
  return declaredBlocks(plan).get(blockOf(address));
}

/** References are left out, since each version of Terraform lists them in its own way. */
function constantsOf(expression: unknown): unknown {
  if (Array.isArray(expression)) return expression.map(constantsOf);
  if (typeof expression !== 'object' || expression === null) return undefined;
  if ('constant_value' in expression) return expression.constant_value;
  if ('references' in expression || Object.keys(expression).length === 0) return { computed: true };
  return Object.fromEntries(Object.entries(expression).map(([name, inner]) => [name, constantsOf(inner)]));
}

/** The arguments of a block that the two plans' code writes differently. */
export function rewrittenArguments(original: Plan, rehearsal: Plan, address: string): string[] {
  const [real, ours] = [original, rehearsal].map((plan) => {
    const block = declarationOf(plan, address);
    return (
      block && { ...block.expressions, count: block.count_expression, for_each: block.for_each_expression }
    );
  }) as (Record<string, unknown> | undefined)[];
  if (!real || !ours) return [];
  return Object.keys({ ...real, ...ours }).filter(
    (name) => !isDeepStrictEqual(constantsOf(real[name]), constantsOf(ours[name])),
  );
}
