// google-beta has no build that can be asked, so what it adds to google is read from its source.
import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { asUnconfirmed, type Block, type Facts, filterEntries, type Pack } from '../../../cloud';
import { UserError } from '../../../contract';
import { GoPackage } from './go-literals';
import { blockOf, typeOf } from './sdk-schema';

const registration = /Name: +"(\w+)",\s+ProductName:.*\s+Type: +registry\.SchemaType(\w+),\s+Schema: +(.*),/g;

/** All IAM types of one sort share their fields, but for those that name the object. */
function iamTypeOf(go: GoPackage, google: Pack, kind: Facts['kind'], expression: string): Block | undefined {
  const [, sort = '', parent] = /Iam(Binding|Member|Policy)\((\w+)/.exec(expression) ?? [];
  const sibling = google.facts(kind, `google_pubsub_topic_iam_${sort.toLowerCase()}`)?.block;
  if (!sibling) return undefined;
  const shared = Object.entries(sibling.attributes).filter(
    ([name]) => name !== 'topic' && name !== 'project',
  );
  return { ...sibling, attributes: { ...Object.fromEntries(shared), ...blockOf(go, parent).attributes } };
}

/** An instance made from a machine image is an instance made from a template, with another source. */
function borrowedTypeOf(go: GoPackage, google: Pack, type: string, expression: string): Block | undefined {
  const sibling = google.facts('resource', type.replace(/_from_\w+$/, '_from_template'))?.block;
  if (!sibling || !type.includes('_from_')) return undefined;
  const builder = /Schema: +(\w+\(\))/.exec(go.declaration(expression))?.[1] ?? '';
  const own = blockOf(go, go.fieldsAssignedIn(builder));
  const shared = filterEntries(sibling.attributes, (name) => name !== 'source_instance_template');
  return { attributes: { ...shared, ...own.attributes }, blocks: { ...sibling.blocks, ...own.blocks } };
}

/** The fields that `known` lacks, in the blocks that lead to them. */
function additionsTo(known: Block, block: Block): Block | undefined {
  const isNew = (name: string): boolean => !(name in known.attributes || name in known.blocks);
  const attributes = Object.entries(block.attributes).filter(([name]) => isNew(name));
  const blocks = Object.entries(block.blocks).flatMap(([name, nested]) => {
    const around = known.blocks[name];
    const inner = around ? additionsTo(around.block, nested.block) : isNew(name) && nested.block;
    return inner ? [[name, { ...nested, block: inner }] as const] : [];
  });
  if (attributes.length + blocks.length === 0) return undefined;
  return { attributes: Object.fromEntries(attributes), blocks: Object.fromEntries(blocks) };
}

/** Reads a checkout of the release that `google` is of. Also returns the beta-only types that it could not read. */
export function readBeta(checkout: string, google: Pack): { facts: Facts[]; unread: string[] } {
  const services = path.join(checkout, 'google-beta', 'services');
  if (!existsSync(services))
    throw new UserError(`${checkout} is no checkout of terraform-provider-google-beta.`);
  const facts: Facts[] = [];
  const unread: string[] = [];
  for (const service of readdirSync(services, { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  )) {
    const go = new GoPackage(path.join(services, service.name));
    for (const [, type = '', sort = '', expression = ''] of go.source.matchAll(registration)) {
      const kind = sort.endsWith('DataSource') ? 'data' : 'resource';
      const known = google.facts(kind, type);
      const whole = sort.startsWith('IAM')
        ? iamTypeOf(go, google, kind, expression)
        : (typeOf(go, expression) ?? borrowedTypeOf(go, google, type, expression));
      if (!whole && !known) unread.push(type);
      const block = whole && known ? additionsTo(known.block, whole) : whole;
      if (!block) continue;
      const { version } = google;
      facts.push({
        provider: 'google',
        version,
        type,
        kind,
        schemaVersion: 0,
        confirmed: false,
        block: asUnconfirmed(block),
      });
    }
  }
  return { facts, unread };
}
