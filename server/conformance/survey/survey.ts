import { isDeepStrictEqual } from 'node:util';
import { type Block, unknown, type Value } from '../../cloud';
import type { Json, JsonObject } from '../../contract';
import type { Measurement } from '../files';
import type { Complaint, RealProvider } from '../real/real-provider';
import { subjectOf, type Answer, type Subject } from './ask';
import {
  argumentsOf,
  complete,
  isFixedBlock,
  readArgument,
  sampleOf,
  UNKNOWN,
  withArgument,
  type Argument,
} from './configuration';
import { samplesFor } from './samples';

/** Every choice is changed to every other, so their number is held down, more so inside blocks. */
const MOST_CHOICES = { top: 6, nested: 3 };

/** A provider names the values that it accepts when it is given another. */
function choicesIn(complaints: Complaint[], argument: string): string[] {
  const leaf = argument.split('.').at(-1) ?? argument;
  const pattern = new RegExp(`\\b${leaf} to be one of \\[(.*?)\\]`);
  const list = complaints.map(({ text }) => pattern.exec(text)?.[1]).find(Boolean) ?? '';
  const choices = [...list.matchAll(/[^\s",]+/g)].map(([choice]) => choice);
  return choices.slice(0, leaf === argument ? MOST_CHOICES.top : MOST_CHOICES.nested);
}

function changesOf(argument: Argument, values: Json[], usual: Json): [Json, Json][] {
  const changes = values.flatMap((from) =>
    values.filter((to) => to !== from).map((to): [Json, Json] => [from, to]),
  );
  if ('nested' in argument) return changes;
  const telling = values.find((value) => !isDeepStrictEqual(value, usual)) ?? null;
  if (argument.attribute.optional) changes.push([null, telling], [telling, null]);
  changes.push([telling, UNKNOWN]);
  if (Array.isArray(telling) && typeof telling[0] === 'string') changes.push([telling, [UNKNOWN]]);
  return changes;
}

async function plannedWhenUnset(subject: Subject, { name }: Argument, given?: JsonObject): Promise<Value> {
  const creation = await subject.create(name, null, given);
  return 'planned' in creation ? readArgument(creation.planned, name) : null;
}

export function defaultOf(argument: Argument, unset: Value): Json {
  if ('nested' in argument || !argument.attribute.optional || argument.attribute.computed) return null;
  if (unset === '' || unset === unknown || typeof unset === 'object') return null;
  // Inside a set, the providers' SDK plans an empty value for whatever is unset.
  return argument.inSet && !unset ? null : unset;
}

function pathsIn(answer: Answer): string[] {
  return answer.replace(/\.\d+/g, '').split(' ').slice(1);
}

function alwaysReplaces(argument: Argument, findings: Measurement[]): boolean {
  const forces = (answer: Answer): boolean => {
    // A path stops at a set, and a block can be forced by its arguments alone.
    return pathsIn(answer).some(
      (path) => path === argument.name || (argument.inSet && argument.name.startsWith(`${path}.`)),
    );
  };
  const effects = findings
    .flatMap(({ answers }) => answers)
    .map(([, , answer]) => answer)
    .filter((answer) => answer === 'update' || answer.startsWith('replace'));
  return effects.length > 0 && effects.every(forces);
}

/** Asks a real provider about every argument of a type. The block returned has `default` and `replaces`. */
export async function survey(
  provider: RealProvider,
  type: string,
  schema: Block,
): Promise<{ block: Block; findings: Measurement[] }> {
  const block = structuredClone(schema);
  const samples = samplesFor(type);
  const subject = subjectOf(schema, samples.base, provider.plannerOf(type));

  async function valuesOf(argument: Argument): Promise<Json[]> {
    if ('nested' in argument) {
      const { nesting, min = 0, max = nesting === 'single' ? 1 : 2, block: inner } = argument.nested;
      const required = Object.entries(inner.attributes).filter(([, attribute]) => attribute.required);
      const second = Object.fromEntries(required.map(([name, { type }]) => [name, sampleOf(type, 1)]));
      // Two equal elements of a set would be one.
      const most = nesting === 'set' && required.length === 0 ? 1 : max;
      return [[], [{}], [{}, second]].filter(({ length }) => length >= min && length <= most);
    }
    if (argument.name.startsWith('timeouts.')) return ['10m', '20m'];
    if (argument.name === 'region' && type.startsWith('aws_')) return ['us-west-2', 'eu-west-1'];
    const madeUp = [sampleOf(argument.attribute.type, 0), sampleOf(argument.attribute.type, 1)];
    if (argument.attribute.type !== 'string') return madeUp;
    const config = complete(schema, withArgument(samples.base, argument.name, 'one'));
    const choices = choicesIn(await provider.validate(type, config), argument.name);
    return choices.length === 0 ? madeUp : [...choices, ...(choices.length === 1 ? ['two'] : [])];
  }

  const findings: Measurement[] = [];
  for (const argument of argumentsOf(block)) {
    const own: Measurement[] = [];
    const cases = samples.cases(argument.name);
    const unset = await plannedWhenUnset(subject, argument, cases[0]?.given);
    const usual = defaultOf(argument, unset);
    for (const { values, given } of cases) {
      const answers: Measurement['answers'] = [];
      for (const [from, to] of changesOf(argument, values ?? (await valuesOf(argument)), usual)) {
        answers.push([from, to, await subject.ask(argument.name, from, to, given)]);
      }
      if (answers.length > 0) own.push({ argument: argument.name, given, answers });
    }
    const facts = 'nested' in argument ? argument.nested : argument.attribute;
    if ('attribute' in argument && usual !== null) argument.attribute.default = usual;
    if ('nested' in argument && unset === unknown) facts.computed = true;
    if (alwaysReplaces(argument, own)) facts.replaces = true;
    findings.push(...own);
  }
  // A block that must appear exactly once comes and goes only with the block that holds it.
  const answers = findings.flatMap((finding) => finding.answers);
  for (const argument of argumentsOf(block)) {
    if (!('nested' in argument) || !isFixedBlock(argument)) continue;
    if (answers.some(([, , answer]) => pathsIn(answer).includes(argument.name)))
      argument.nested.replaces = true;
  }
  return { block, findings };
}
