import { distance } from 'fastest-levenshtein';
import { UserError } from '../../contract';
import type { Behaviour, DataDefinition, ProviderDefinition, ResourceDefinition } from '../definition';
import { genericBehaviour } from '../generic/behaviour';
import { plainNaming } from '../generic/naming';
import { findFacts, packOf, type Pack } from '../packs';
import { sandboxProviders, type Facts } from '../schema';
import * as aws from './aws';
import * as azurerm from './azurerm';
import { azapi } from './azurerm/azapi';
import * as google from './google';

const providers = new Map<string, ProviderDefinition>([
  ['aws', aws.provider],
  ['azapi', azapi],
  ['azurerm', azurerm.provider],
  ['google', google.provider],
  ['google-beta', google.provider],
]);
const models = new Map(
  [...aws.resources, ...azurerm.resources, ...google.resources].map((model) => [model.type, model]),
);
const reads = new Map(
  [...aws.dataSources, ...azurerm.dataSources, ...google.dataSources].map(({ type, read }) => [type, read]),
);
const published = new Map<string, ResourceDefinition>();
const definitions = new WeakMap<Facts, ResourceDefinition>();

/** The resource types that have a behaviour of their own. */
export const modelledTypes = [...models.keys()];

export const modelledDataSources = [...reads.keys()];

export function isModelled(type: string): boolean {
  return models.has(type);
}

export function providerOf(name: string): ProviderDefinition {
  return providers.get(name) ?? { naming: plainNaming };
}

function define(facts: Facts, own: Behaviour): ResourceDefinition {
  const provider = providerOf(facts.provider);
  const shared = provider.shared?.(facts) ?? {};
  const base: Behaviour & Pick<ResourceDefinition, 'id'> = own.id
    ? { id: own.id, unique: { code: 'AlreadyExists' } }
    : genericBehaviour(facts, provider.naming, own.forms);
  return {
    ...shared,
    ...base,
    ...own,
    protect(...deletion) {
      shared.protect?.(...deletion);
      (own.protect ?? base.protect)?.(...deletion);
    },
    references: { ...shared.references, ...own.references },
    normalize: { ...shared.normalize, ...own.normalize },
    suppress: { ...base.suppress, ...own.suppress },
    facts,
    provider,
  };
}

function publishedDefinition(type: string): ResourceDefinition | undefined {
  const model = aws.published.find((candidate) => candidate.type === type);
  if (model && !published.has(type)) {
    const facts: Facts = {
      provider: 'aws',
      version: '',
      type,
      kind: 'resource',
      schemaVersion: 0,
      confirmed: false,
      block: model.block(),
    };
    published.set(type, define(facts, model.behaviour(facts)));
  }
  return published.get(type);
}

/** A type as one version of its provider has it. Without a pack, that is the newest version that has the type. */
export function findDefinition(type: string, pack?: Pack): ResourceDefinition | undefined {
  const outsideOnly = pack ? undefined : publishedDefinition(type);
  if (outsideOnly) return outsideOnly;
  const facts = pack ? pack.facts('resource', type) : findFacts('resource', type);
  if (facts && !definitions.has(facts))
    definitions.set(facts, define(facts, models.get(type)?.behaviour(facts) ?? {}));
  return facts && definitions.get(facts);
}

/** Whether objects of this type live in the sandbox cloud. */
export function isSandboxType(type: string): boolean {
  return findDefinition(type) !== undefined;
}

export function definitionOf(type: string, pack?: Pack): ResourceDefinition {
  const definition = findDefinition(type, pack);
  if (!definition) throw new UserError(noSuchType(type, 'resource'));
  return definition;
}

/** An ephemeral resource reads as the data source of the same name does. */
export function dataSourceOf(type: string, pack?: Pack, kind: 'data' | 'ephemeral' = 'data'): DataDefinition {
  const facts = pack ? pack.facts(kind, type) : findFacts(kind, type);
  if (!facts) throw new UserError(noSuchType(type, 'data'));
  return { facts, provider: providerOf(facts.provider), read: reads.get(type) };
}

/** For a type that a sandboxed provider does not have: says so, and lists the nearest. */
export function unknownTypeMessage(type: string, kind: 'resource' | 'data' = 'resource'): string | undefined {
  const isSandboxed = sandboxProviders.some((provider) => type.startsWith(`${provider}_`));
  return isSandboxed && !findFacts(kind, type) ? noSuchType(type, kind) : undefined;
}

export function noSuchType(type: string, kind: 'resource' | 'data'): string {
  const words = type.split('_');
  // Shared words count for most, so that aws_s3_bucket_rule leads to aws_s3_bucket.
  function remoteness(candidate: string): number {
    const shared = candidate.split('_').filter((word) => words.includes(word)).length;
    return distance(type, candidate) / Math.max(type.length, candidate.length) - shared / 8;
  }
  const named = sandboxProviders.filter((provider) => provider === words[0]);
  const nearest = (named.length > 0 ? named : sandboxProviders)
    .flatMap((provider) => packOf(provider).names(kind))
    .map((name) => ({ name, remoteness: remoteness(name) }))
    .sort((a, b) => a.remoteness - b.remoteness)
    .slice(0, 3)
    .map(({ name }) => name);
  const noun = kind === 'data' ? 'data source' : 'resource type';
  return `The ${noun} ${type} is not in the catalogue of Planlab's sandbox cloud. The nearest that the sandbox has: ${nearest.join(', ')}.`;
}
