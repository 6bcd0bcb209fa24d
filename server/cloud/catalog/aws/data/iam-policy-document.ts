import type { Json, JsonObject } from '../../../../contract';
import { dataSource, PlanError } from '../../../definition';
import { Dice } from '../../../dice';
import { filterEntries, isBlank, listOf, mapOf, mapValues, text } from '../../../values';
import { parsedJson } from '../../rules';

/** `&{aws:username}` stands for `${aws:username}`, which Terraform would take for its own. */
function texts(values: Json | undefined): string[] {
  return listOf(values).map((value) => text(value).replaceAll('&{', '${'));
}

function oneOrMany(values: string[]): Json {
  return values.length === 1 ? (values[0] ?? '') : values;
}

function descending(values: Json | undefined): Json {
  return oneOrMany(texts(values).sort().reverse());
}

function sortedByKey<T>(record: Record<string, T>): Record<string, T> {
  return Object.fromEntries(Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1)));
}

function principalsOf(blocks: Json | undefined): Json {
  const byType: Record<string, string[]> = {};
  for (const { type, identifiers } of listOf(blocks).map((block) => mapOf(block))) {
    (byType[text(type)] ??= []).push(...texts(identifiers).sort().reverse());
  }
  const isEveryone = Object.keys(byType).join() === '*' && byType['*']?.join() === '*';
  return isEveryone ? '*' : sortedByKey(mapValues(byType, oneOrMany));
}

function conditionsOf(blocks: Json | undefined): Json {
  const byTest: Record<string, Record<string, string[]>> = {};
  for (const { test, variable, values } of listOf(blocks).map((block) => mapOf(block))) {
    ((byTest[text(test)] ??= {})[text(variable)] ??= []).push(...texts(values));
  }
  return sortedByKey(mapValues(byTest, (variables) => sortedByKey(mapValues(variables, oneOrMany))));
}

function statementOf(block: JsonObject): JsonObject {
  const statement = {
    Sid: text(block.sid),
    Effect: text(block.effect) || 'Allow',
    Action: descending(block.actions),
    NotAction: descending(block.not_actions),
    Resource: descending(block.resources),
    NotResource: descending(block.not_resources),
    Principal: principalsOf(block.principals),
    NotPrincipal: principalsOf(block.not_principals),
    Condition: conditionsOf(block.condition),
  };
  return filterEntries(statement, (_, value) => !isBlank(value));
}

function documentsIn(config: JsonObject, kind: 'source' | 'override'): JsonObject[] {
  return [config[`${kind}_json`], ...listOf(config[`${kind}_policy_documents`])]
    .map(text)
    .filter(Boolean)
    .map((source) => {
      const document = parsedJson(source);
      if (document === undefined) throw new PlanError(`One of ${kind}_policy_documents is not valid JSON.`);
      return mapOf(document);
    });
}

function statementsIn({ Statement: statements = [] }: JsonObject): JsonObject[] {
  return [statements ?? []].flat().map((statement) => mapOf(statement));
}

function refuseRepeats(statements: JsonObject[]): JsonObject[] {
  const sids = statements.map(({ Sid: sid }) => text(sid)).filter(Boolean);
  const repeated = sids.find((sid, index) => sids.indexOf(sid) !== index);
  if (repeated) throw new PlanError(`duplicate Sid (${repeated}). Remove the Sid, or make it unique.`);
  return statements;
}

/** A later statement takes the place of an earlier one with the same Sid. */
function merge(earlier: JsonObject[], later: JsonObject): JsonObject[] {
  const place = later.Sid ? earlier.findIndex(({ Sid: sid }) => sid === later.Sid) : -1;
  return place < 0 ? [...earlier, later] : earlier.with(place, later);
}

/** Go writes these three characters as escapes. */
function asGoWrites(json: string): string {
  return json.replace(/[<>&]/g, (character) => `\\u00${character.charCodeAt(0).toString(16)}`);
}

export const iamPolicyDocument = dataSource('aws_iam_policy_document', (config) => {
  const [sources, overrides] = [documentsIn(config, 'source'), documentsIn(config, 'override')];
  const statements = [
    ...refuseRepeats(sources.flatMap(statementsIn)),
    ...refuseRepeats(listOf(config.statement).map((block) => statementOf(mapOf(block)))),
    ...overrides.flatMap(statementsIn),
  ].reduce(merge, []);
  const ids = [...sources.map(({ Id: id }) => id), config.policy_id, ...overrides.map(({ Id: id }) => id)];
  const document = filterEntries<Json>(
    { Version: text(config.version) || '2012-10-17', Id: text(ids.findLast(Boolean)), Statement: statements },
    (_, value) => !isBlank(value),
  );
  const json = asGoWrites(JSON.stringify(document, null, 2));
  return { id: new Dice(json).digits('id', 10), json, minified_json: asGoWrites(JSON.stringify(document)) };
});
