import { distance } from 'fastest-levenshtein';
import { UserError } from '../../contract';
import type { DataDefinition, ResourceDefinition } from '../definition';
import type { Facts } from '../schema';
import * as aws from './aws';
import * as azurerm from './azurerm';
import * as google from './google';

export const providers = [aws.provider, azurerm.provider, google.provider];
export const resources = [...aws.resources, ...azurerm.resources, ...google.resources];
export const dataSources = [...aws.dataSources, ...azurerm.dataSources, ...google.dataSources];
export const servedFacts: Facts[] = [...providers, ...resources, ...dataSources].map(({ facts }) => facts);

const objectTypes = new Map([...resources, ...aws.published].map((entry) => [entry.facts.type, entry]));
const dataTypes = new Map(dataSources.map((entry) => [entry.facts.type, entry]));

/** Whether objects of this type live in the sandbox cloud. */
export function isSandboxType(type: string): boolean {
  return objectTypes.has(type);
}

export function definitionOf(type: string): ResourceDefinition {
  const definition = objectTypes.get(type);
  if (!definition) throw new UserError(notInCatalogue(type, 'resource'));
  return definition;
}

export function dataSourceOf(type: string): DataDefinition {
  const definition = dataTypes.get(type);
  if (!definition) throw new UserError(notInCatalogue(type, 'data'));
  return definition;
}

/** For a type of a sandboxed provider that the catalogue lacks: says so, and lists the nearest. */
export function unknownTypeMessage(type: string, kind: 'resource' | 'data' = 'resource'): string | undefined {
  const isSandboxed = providers.some(({ facts }) => type.startsWith(`${facts.provider}_`));
  const isServed = servedFacts.some((facts) => facts.kind === kind && facts.type === type);
  return isSandboxed && !isServed ? notInCatalogue(type, kind) : undefined;
}

function notInCatalogue(type: string, kind: 'resource' | 'data'): string {
  const words = type.split('_');
  // Shared words count for most, so that aws_s3_bucket_policy leads to aws_s3_bucket.
  function remoteness(candidate: string): number {
    const shared = candidate.split('_').filter((word) => words.includes(word)).length;
    return distance(type, candidate) / Math.max(type.length, candidate.length) - shared / 4;
  }
  const ofProvider = servedFacts.filter((facts) => facts.provider === words[0]);
  const nearest = (ofProvider.length > 0 ? ofProvider : servedFacts)
    .filter((facts) => facts.kind === kind)
    .map((facts) => facts.type)
    .sort((a, b) => remoteness(a) - remoteness(b))
    .slice(0, 3);
  const noun = kind === 'data' ? 'data source' : 'resource type';
  const instead =
    nearest.length > 0
      ? `The nearest that the sandbox has: ${nearest.join(', ')}.`
      : `The sandbox has no ${words[0]} ${noun}s.`;
  return (
    `The ${noun} ${type} is not in the catalogue of Planlab's sandbox cloud, though the real provider ` +
    `may have it. ${instead}`
  );
}
