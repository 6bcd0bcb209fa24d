import { isJsonObject, type Json, type JsonObject } from '../../../contract';
import { NotFound, PlanError } from '../../definition';
import { holds } from '../../select';
import { isBlank, listOf, mapOf, text } from '../../values';

/** Filter names that are not simply the attribute's name with hyphens. */
const filterAttributes: Record<string, string> = {
  'zone-name': 'name',
  'region-name': 'region',
  'owner-alias': 'image_owner_alias',
  'is-public': 'public',
  'is-default': 'default',
  isDefault: 'default',
  cidr: 'cidr_block',
};

/** EC2's wildcards, * and ?, matched without backtracking into earlier stars. */
function matchesWildcard(pattern: string, value: string): boolean {
  let [at, position, star, resume] = [0, 0, -1, 0];
  while (position < value.length) {
    if (pattern[at] === '*') [star, resume] = [at++, position];
    else if (pattern[at] === '?' || pattern[at] === value[position]) [at, position] = [at + 1, position + 1];
    else if (star >= 0) [at, position] = [star + 1, ++resume];
    else return false;
  }
  return /^\**$/.test(pattern.slice(at));
}

function filtered(candidate: JsonObject, name: string): Json | undefined {
  if (name.startsWith('tag:')) return mapOf(candidate.tags)[name.slice(4)];
  if (name === 'tag-key') return Object.keys(mapOf(candidate.tags));
  return candidate[filterAttributes[name] ?? name.replaceAll('-', '_')];
}

export function passesFilters(candidate: JsonObject, config: JsonObject): boolean {
  return listOf(config.filter)
    .map((filter) => mapOf(filter))
    .every(({ name, values }) =>
      [filtered(candidate, text(name))]
        .flat()
        .some(
          (actual) =>
            actual !== undefined &&
            !isJsonObject(actual) &&
            listOf(values).some((pattern) => matchesWildcard(text(pattern), String(actual))),
        ),
    );
}

/** The one candidate that has every argument of `config` and passes its filters. */
export function findOnly(noun: string, candidates: JsonObject[], config: JsonObject): JsonObject {
  const wanted = Object.entries(config).filter(
    ([key, value]) => !isBlank(value) && !['filter', 'timeouts'].includes(key),
  );
  const [found, ...others] = candidates.filter(
    (candidate) =>
      passesFilters(candidate, config) && wanted.every(([key, value]) => holds(candidate[key], value)),
  );
  if (!found) throw new NotFound(`no matching EC2 ${noun} found`);
  if (others.length > 0)
    throw new PlanError(`${others.length + 1} EC2 ${noun}s match. Narrow the search to one.`);
  return found;
}
