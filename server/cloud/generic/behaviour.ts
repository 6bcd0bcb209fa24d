import { protectedBy, sameJson } from '../catalog/rules';
import type { Behaviour, ResourceDefinition } from '../definition';
import type { Block, Facts } from '../schema';
import { text } from '../values';
import { Guesser } from './guess';
import { endingsOf, fixedKeys, nameKeyOf, type Forms, type Naming } from './naming';

const guards = ['deletion_protection', 'deletion_protection_enabled', 'enable_deletion_protection'];

/** Newer types often have no `id`. */
function identityOf({ type, block }: Facts): string[] | undefined {
  if (block.attributes.id) return undefined;
  const generated = ['arn', ...endingsOf(type).flatMap((noun) => [`${noun}_id`, `${noun}_arn`])].find(
    (key) => block.attributes[key]?.computed && !block.attributes[key].optional,
  );
  return generated ? [generated] : fixedKeys(block);
}

function jsonSuppressions({ attributes }: Block): Behaviour['suppress'] {
  const keys = Object.keys(attributes).filter((key) =>
    /(policy|policy_data|definition|pattern|schema)$/.test(key),
  );
  return Object.fromEntries(keys.map((key) => [key, sameJson]));
}

/** All that a type needs in order to be stored, read back, imported and deleted, from its schema alone. */
export function genericBehaviour(
  facts: Facts,
  naming: Naming,
  forms?: Forms,
): Behaviour & Pick<ResourceDefinition, 'id' | 'guess'> {
  const nameFrom = nameKeyOf(facts.type, facts.block);
  return {
    id: (values, context) => new Guesser(facts, naming, values, context, forms).id(),
    guess: (values, context) => new Guesser(facts, naming, values, context, forms).chosen,
    nameFrom,
    foundBy: identityOf(facts),
    importIds: (values) =>
      [nameFrom ?? 'name', 'arn', 'self_link'].map((key) => text(values[key])).filter(Boolean),
    abandons: (values) => values.skip_destroy === true || values.deletion_policy === 'ABANDON',
    protect(...deletion) {
      for (const flag of guards) protectedBy(flag, 'Refused')(...deletion);
    },
    suppress: jsonSuppressions(facts.block),
  };
}
