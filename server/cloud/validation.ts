import type { Behaviour } from './definition';
import type { Diagnostic } from './protocol/messages';
import type { Attribute, Block, Facts } from './schema';
import { isKnown, listOf, mapOf, unknown, type Path, type Value, type Values } from './values';

export interface Complaint extends Omit<Diagnostic, 'attribute'> {
  path?: Path;
}

interface Given {
  key: string;
  path: Path;
  attribute: Attribute;
  value: Value;
}

export type Rules = Pick<Behaviour, 'validate' | 'conflicts' | 'nameFrom'>;

/** What the provider objects to in a configuration, beyond the types that Terraform has checked. */
export function validateConfig(block: Block, rules: Rules, config: Values): Complaint[] {
  const name = rules.nameFrom ?? 'name';
  const naming = block.attributes[name]?.computed ? [[name, `${name}_prefix`]] : [];
  const conflicts = [...naming, ...(rules.conflicts ?? [])]
    .filter((pair) => pair.every((key) => (config[key] ?? null) !== null && config[key] !== unknown))
    .map((pair): Complaint => ({
      severity: 'ERROR',
      summary: 'Conflicting configuration arguments',
      detail: `Set only one of ${pair.join(' and ')}.`,
      path: pair.slice(0, 1),
    }));
  return [...conflicts, ...givenValues(block, config, []).flatMap((given) => checkValue(given, rules))];
}

/** Values that only the cloud may choose. An outside change may set them; a configuration may not. */
export function findUnconfigurable({ block, kind }: Facts, config: Values): Complaint[] {
  return givenValues(block, config, [])
    .filter(
      ({ key, attribute }) =>
        !isArgument(attribute) || (kind === 'resource' && key === 'id' && attribute.computed),
    )
    .map(({ key, path }) => ({
      severity: 'ERROR',
      summary: 'Value for unconfigurable attribute',
      detail: `The cloud chooses ${key}, so it cannot be set.`,
      path,
    }));
}

function isArgument({ optional, required }: Attribute): boolean {
  return optional === true || required === true;
}

function checkValue({ key, path, attribute, value }: Given, rules: Rules): Complaint[] {
  if (!isArgument(attribute) || !isKnown(value)) return [];
  const problem = rules.validate?.[key]?.(value);
  if (problem) return [{ severity: 'ERROR', summary: `Invalid value for ${key}`, detail: problem, path }];
  if (!attribute.deprecated) return [];
  const detail = `${key} will be removed in a later version of the provider.`;
  return [{ severity: 'WARNING', summary: 'Argument is deprecated', detail, path }];
}

function givenValues(block: Block, config: Values, parent: Path): Given[] {
  return Object.entries(config).flatMap(([name, value]): Given[] => {
    const [path, nested, attribute] = [[...parent, name], block.blocks[name], block.attributes[name]];
    if (nested) {
      return listOf(value).flatMap((element, index) =>
        givenValues(nested.block, mapOf(element), [...path, index]),
      );
    }
    const key = path.filter((step) => typeof step === 'string').join('.');
    return attribute && value !== null ? [{ key, path, attribute, value }] : [];
  });
}
