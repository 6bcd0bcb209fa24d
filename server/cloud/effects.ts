// What is known of a type's arguments, and how well, in the words that users are shown.
import type { Basis, Effect } from '../contract';
import { findDefinition, isModelled } from './catalog';
import { isNewest, type Pack } from './packs';
import type { Attribute, Block, ChangeKind, NestedBlock } from './schema';

const conditions: Record<ChangeKind, string> = {
  set: 'it is added',
  unset: 'it is removed',
  change: 'it gets another value',
  increase: 'it goes up',
  decrease: 'it goes down',
  on: 'it is switched on',
  off: 'it is switched off',
  unknown: 'its new value is not known until the apply',
  values: 'it changes between certain values',
  others: 'certain other arguments are set or changed',
};

const either = new Intl.ListFormat('en', { type: 'disjunction' });

export function basisOf(pack: Pack, type: string): Basis | undefined {
  const facts = pack.facts('resource', type);
  // A behaviour's rules were measured on the newest version alone.
  const measured = isModelled(type) && isNewest(pack) ? 'modelled' : 'generated';
  return (
    facts && {
      tier: facts.confirmed ? measured : 'unconfirmed',
      provider: pack.provider,
      version: facts.version || null,
      ...(facts.sketched && !facts.version && { isSketched: true }),
    }
  );
}

function holdsForcing({ attributes, blocks }: Block): boolean {
  return (
    Object.values(attributes).some(({ replaces }) => replaces) ||
    Object.values(blocks).some(({ replaces, block }) => replaces === true || holdsForcing(block))
  );
}

/** For the fields of one type: the effect of changing an attribute, or of adding or removing a block. */
export function effectsIn(
  pack: Pack,
  type: string,
): (name: string, field: Attribute | NestedBlock) => Effect {
  const rules = findDefinition(type, pack)?.replacesWhen;
  return (name, field) => {
    const confirmed = !field.unconfirmed;
    const rule = rules?.[name];
    if (rule) return { replaces: 'sometimes', when: rule.when, confirmed };
    if (field.replaces) return { replaces: 'always', confirmed };
    if (field.replacesOn) {
      const when = either.format(field.replacesOn.map((kind) => conditions[kind]));
      return { replaces: 'sometimes', when, confirmed };
    }
    if ('block' in field && holdsForcing(field.block))
      return { replaces: 'sometimes', when: 'it holds an argument that replaces', confirmed };
    return { replaces: 'never', confirmed };
  };
}

/** Whether a plan may be wrong about a change at a path such as `rule[0].name` or `tags["a"]`. Names the argument if so. */
export function guessedArgument(pack: Pack, type: string, path: string): string | undefined {
  const definition = findDefinition(type, pack);
  let block = definition?.facts.block;
  let name = '';
  for (const step of path.replace(/\[(?:"(?:[^"\\]|\\.)*"|[^\]]*)\]/g, '').split('.')) {
    const field = block?.attributes[step] ?? block?.blocks[step];
    if (!field) return undefined;
    name = name ? `${name}.${step}` : step;
    if (definition?.replacesWhen?.[name]) return undefined;
    // The sandbox cannot tell which values or other arguments such a rule looks at.
    const isVague = field.replacesOn?.some((kind) => kind === 'values' || kind === 'others');
    if (field.unconfirmed || isVague) return name;
    block = 'block' in field ? field.block : undefined;
  }
  return undefined;
}
