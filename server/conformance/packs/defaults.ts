import { isBlank, unknown, type Values } from '../../cloud';
import type { Json } from '../../contract';
import type { Planner } from '../survey/ask';
import { depthOf, readArgument, type Argument } from '../survey/configuration';
import { defaultOf } from '../survey/survey';

/** A value that a provider works out from the question, or from its own settings, is no default. */
const worksOut = /\b(one|two|planlab-sandbox|us-\w+-?\d(-a)?|0{8}-0{4}.*)\b/;

/** Defaults are not looked for inside more blocks than this. */
const DEEPEST = 4;

/** The plugin framework marks an argument that has a default as computed. */
function computedDefault(unset: Values[string]): Json {
  if (typeof unset === 'object' || unset === unknown || unset === '') return null;
  return worksOut.test(String(unset)) ? null : unset;
}

/**
 * Writes into `asked` the defaults, and which blocks the cloud fills in. One creation is planned for each
 * depth, with the blocks above it present and all else left out.
 */
export async function learnDefaults(
  planner: Planner,
  asked: Argument[],
  bareTo: (depth: number) => [usual: Values, fallback: Values],
): Promise<void> {
  const deepest = Math.min(DEEPEST, Math.max(0, ...asked.map(depthOf)));
  for (let depth = 0; depth <= deepest; depth += 1) {
    const [config, fallback] = bareTo(depth);
    let result = await planner(undefined, config, config);
    if ('failure' in result) result = await planner(undefined, fallback, fallback);
    if ('failure' in result) continue;
    for (const argument of asked.filter((candidate) => depthOf(candidate) === depth)) {
      // A sample may have to set an optional argument.
      if (!isBlank(readArgument(config, argument.name))) continue;
      const unset = readArgument(result.planned, argument.name);
      if ('nested' in argument) {
        if (unset === unknown) argument.nested.computed = true;
        continue;
      }
      const { attribute, inSet } = argument;
      const usual = attribute.computed && !inSet ? computedDefault(unset) : defaultOf(argument, unset);
      // A fraction that a float cannot hold exactly, such as 0.1, comes as text.
      if (usual !== null) attribute.default = attribute.type === 'number' ? Number(usual) : usual;
    }
  }
}
