// A type for a value that no schema describes, from its name and from how the code reads it.
import type { ValueType } from '../../cloud';
import { groupBy } from '../../plan';
import type { ArgumentForm, ReadStep } from '../../plan/node';

const mapNames =
  /(^|_)(tags|labels|annotations|parameters|params|properties|variables|attributes|metadata|settings|options|map)$/;
/** Plurals that are amounts, and singulars that end like a plural. */
const scalarNames =
  /^(is|has|enable|disable|allow|use|include|skip|require|force|max|min|maximum|minimum|num|number)_|(ss|us|is|alias|dns|tls|https|[^a-z]os|iops|bps|kms|seconds|secs|minutes|mins|hours|days|months|years|_ms|bytes|units|retries|attempts|replicas|cores|credentials|contents)$/;
const flagNames = /^(is|has|enable|allow)_|(^|_)(enabled|disabled|exists)$/;

function formByName(name: string): ArgumentForm {
  if (mapNames.test(name)) return 'map';
  return /(s|_list)$/.test(name) && !scalarNames.test(name) ? 'list' : 'scalar';
}

/** Terraform turns a number or a bool into text where it must, so text serves for any single value. */
export function argumentType(name: string, forms: ArgumentForm[] = []): ValueType {
  const form = forms.find((one) => one !== 'unknown') ?? formByName(name);
  return form === 'list' || form === 'map' ? [form, 'string'] : 'string';
}

function fieldOf(step: ReadStep | undefined): string | undefined {
  return typeof step === 'object' ? step.field : undefined;
}

/** The rest of each path that starts with this step. */
export function pathsUnder(paths: ReadStep[][], step: Extract<ReadStep, string>): ReadStep[][] {
  return paths.flatMap(([first, ...rest]) => (first === step ? [rest] : []));
}

/** By field, the rest of each path that starts with one. */
export function pathsByField(paths: ReadStep[][]): Map<string, ReadStep[][]> {
  const groups = [...groupBy(paths, ([first]) => fieldOf(first) ?? '')].filter(([name]) => name !== '');
  return new Map(groups.map(([name, group]) => [name, group.map((path) => path.slice(1))]));
}

/** A type on which all of these paths can be followed. */
export function readType(name: string, paths: ReadStep[][]): ValueType {
  if (name === 'id') return 'string';
  const fields = [...pathsByField(paths)];
  if (fields.length > 0)
    return ['object', Object.fromEntries(fields.map(([field, rest]) => [field, readType(field, rest)]))];
  const [entries, elements] = [pathsUnder(paths, 'entry'), pathsUnder(paths, 'element')];
  if (entries.length > 0) return ['map', readType('', [...entries, ...elements])];
  if (elements.length > 0) return ['list', readType('', elements)];
  if (pathsUnder(paths, 'json').length > 0) return 'string';
  return flagNames.test(name) ? 'bool' : argumentType(name);
}
