import { createHash } from 'node:crypto';
import path from 'node:path';
import { adoptObject, definitionOf, Dice, emptyCloud, fieldTypes, isBlank, mapOf } from '../cloud';
import type { Cloud, JsonObject } from '../contract';
import { type Files, parentsOf, pathProblem, type ServedProvider } from '../engine';
import { type Plan, stateResources, toExactJson } from '../plan';
import { fileArgumentOf } from '../toolchain';
import { declarationOf } from './declared';
import { type HeldObject, providerOf } from './held';
import { environmentOf, packFor, settingsOf } from './providers';
import { asStored } from './state-file';
import { withTypes } from './value-types';

/** The sandbox has no numbers of any length. */
function plain(values: JsonObject): JsonObject {
  return JSON.parse(toExactJson(values)) as JsonObject;
}

/**
 * A real security group lists the rules that are resources of their own. The sandbox would not take one out when it
 * is deleted, so what it refers to could never be deleted. `references` are dotted keys.
 */
function reflectedIn(plan: Plan, { address, live = {} }: HeldObject, references: string[]): string[] {
  const written = declarationOf(plan, address)?.expressions ?? {};
  const lists = references.filter((key) => key.includes('.')).map((key) => key.replace(/\..*/, ''));
  return [...new Set(lists)].filter((name) => !(name in written) && !isBlank(live[name]));
}

/** The cloud as the real plan's refresh found it. */
export function cloudOf(plan: Plan, objects: HeldObject[], served: ServedProvider[], seed: string): Cloud {
  const environment = environmentOf(plan);
  const dice = new Dice(seed);
  const adopted = objects.flatMap((object, index) => {
    const { address, type, live, stored } = object;
    const pack = packFor(served, object.provider);
    if (!live || !pack?.has('resource', type)) return [];
    const settings = { ...environment[pack.provider], ...settingsOf(plan, { address, type, values: live }) };
    const values = plain(asStored(object, live, pack));
    const definition = definitionOf(type, pack);
    const made = adoptObject(definition, values, dice.hex(String(index), 16), settings);
    const precedent = {
      ...object.precedent,
      reflected: reflectedIn(plan, object, Object.keys(definition.references ?? {})),
    };
    const hasPrecedent = Object.values(precedent).some((part) => part.length > 0);
    return [
      { ...made, ...(!stored && { createdBy: 'outside' as const }), ...(hasPrecedent && { precedent }) },
    ];
  });
  const answers = stateResources(plan).flatMap(({ address, mode, type, provider_name: name, values }) => {
    const block = mode === 'data' && packFor(served, providerOf(type, name))?.facts('data', type)?.block;
    if (!block) return [];
    const typed = withTypes(mapOf(values), ['object', fieldTypes(block)]);
    return [
      {
        type,
        values: plain(mapOf(typed)),
        settings: settingsOf(plan, { address, type, values: mapOf(values) }),
      },
    ];
  });
  return { ...emptyCloud(seed), objects: adopted, playground: true, rehearsal: { answers, environment } };
}

function contentOf(values: JsonObject, files: Files, root: string): Buffer | undefined {
  const { content, sensitive_content: hidden, content_base64: encoded, source } = values;
  const text = content ?? hidden;
  if (typeof text === 'string') return Buffer.from(text);
  if (typeof encoded === 'string') return Buffer.from(encoded, 'base64');
  return typeof source === 'string' ? files.get(path.posix.join(root, source)) : undefined;
}

/** The local provider's objects are files. Its id for one is a hash, which a replaced secret changes. */
export function withLocalFiles(start: Files, root: string, objects: HeldObject[]): Files {
  const files = new Map(start);
  for (const { type, stored, live } of objects) {
    const name = stored?.[fileArgumentOf.get(type) ?? ''];
    if (!stored || typeof name !== 'string' || path.posix.isAbsolute(name)) continue;
    const [place, content] = [path.posix.join(root, name), contentOf(stored, start, root)];
    if (!content || pathProblem(place) || parentsOf(place).some((parent) => files.has(parent))) continue;
    stored.id = createHash('sha1').update(content).digest('hex');
    if (live) files.set(place, content);
    else if (files.get(place)?.equals(content)) files.delete(place);
  }
  return files;
}
