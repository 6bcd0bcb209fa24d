import { formatPath } from '../address';
import { keepDeposedFix, requestedFix, untaintFix } from '../fixes/lifecycle';
import type { PlanObject } from '../objects';
import { locationOf } from '../source/expression';
import type { Difference } from '../values';
import { code, listOf } from '../words';
import { changedValueLink } from './changed-value';
import { deletedLink } from './deleted';
import type { Investigation } from './investigation';
import { rootLink, type Link, type Question } from './link';
import { driftOf } from './own-change';
import { renewalLink } from './recurring';
import { deferredLink, triggeredLink } from './waiting';

function unknownLink({ context }: Investigation, object: PlanObject, opening: string): Link {
  const title = `The plan gives no reason for ${code(object.block)}`;
  const cause = { kind: 'unknown' as const, title, location: context.locate(object), fixes: [] };
  return rootLink(`${opening}, and the plan does not say why`, cause);
}

/** Older plans, and text that is cut short, do not mark what forces a replacement. */
function unmarkedLink(investigation: Investigation, object: PlanObject, opening: string): Link {
  const suspects = changedArguments(investigation, object).toSorted((a, b) => suspicion(b) - suspicion(a));
  const link = changedValueLink(investigation, object, suspects, `${opening} probably`);
  if (
    !link?.next &&
    (!link || link.cause?.kind === 'unknown') &&
    /^tls_.*_cert$/.test(object.resource.type)
  ) {
    const cause = {
      kind: 'volatile_value' as const,
      title: `${code(object.block)} is probably due for renewal`,
      fixes: [],
    };
    return rootLink('is replaced with no argument marked, so it is probably due for renewal', cause);
  }
  if (!link) return unknownLink(investigation, object, 'is replaced');
  const caveat = `The plan does not mark what forces the replacement; it changes ${listOf(namesOf(suspects), 6)}`;
  return { ...link, predicate: `${link.predicate}. ${caveat}` };
}

function suspicion({ path: [name] }: Difference): number {
  if (/^(tags|tags_all|labels|description)$/.test(String(name))) return 0;
  return /name|bucket|identifier|zone|location|region|cidr|_id$|^ami$/.test(String(name)) ? 2 : 1;
}

function replacedLink(investigation: Investigation, object: PlanObject): Link {
  const { context } = investigation;
  const { address, resource } = object;
  const location = context.locate(object);
  if (resource.action_reason === 'replace_by_triggers') return triggeredLink(investigation, object);
  if (resource.action_reason === 'replace_by_request') {
    const title = `${code('-replace')} names ${code(address)}`;
    return rootLink(`is replaced because ${code('-replace')} asks for it`, {
      kind: 'requested',
      title,
      location,
      fixes: [requestedFix(object)],
    });
  }
  if (resource.action_reason === 'replace_because_tainted') {
    const predicate = `is replaced because it is tainted: its creation failed part of the way, or someone ran ${code('terraform taint')}`;
    return rootLink(predicate, {
      kind: 'tainted',
      title: `${code(address)} is tainted`,
      location,
      fixes: [investigation.deposed.has(address) ? keepDeposedFix(object) : untaintFix(object)],
    });
  }
  if (object.replacePaths.some(([name]) => name === 'ready_for_renewal')) return renewalLink(context, object);
  const moved = resource.previous_address
    ? `is moved from ${code(resource.previous_address)} and still replaced,`
    : 'is replaced';
  if (object.replacePaths.length === 0) return unmarkedLink(investigation, object, moved);
  return (
    changedValueLink(investigation, object, object.forcing, moved) ??
    unknownLink(investigation, object, 'is replaced')
  );
}

function createdLink({ context, renames }: Investigation, object: PlanObject): Link {
  const location = context.locate(object);
  const rename = renames.get(object);
  if (rename)
    return {
      predicate: 'is created as a new object',
      location,
      next: { object: rename.from, lead: 'It takes the place of' },
    };
  if (!object.drift) return { predicate: 'is about to be created', location };
  const fix = {
    id: `recover:${object.address}`,
    title: `Recover ${code(object.address)} before you apply`,
    cost: 'This works only if it can come back with its old values, from a backup or a soft delete.',
  };
  const title = `${code(object.address)} was deleted outside Terraform`;
  return rootLink('is created again because it was deleted outside Terraform', {
    kind: 'drift',
    title,
    location,
    fixes: [fix],
  });
}

function namesOf(differences: readonly Difference[]): string[] {
  return [...new Set(differences.map(({ path }) => formatPath(path.slice(0, 1))))];
}

function changedArguments({ context }: Investigation, object: PlanObject): Difference[] {
  const fields = context.blockOf(object)?.body.fields;
  return object.differences.filter(({ path, unknown }) => !unknown || fields?.has(String(path[0])));
}

/** An update that matters only because it is pending, whatever it changes. */
function pendingUpdateLink(investigation: Investigation, object: PlanObject): Link {
  const { context } = investigation;
  const changed = changedArguments(investigation, object);
  const defaults = context.providerSetting(object, ['tags_all']);
  if (
    defaults &&
    namesOf(changed).includes('tags_all') &&
    !context.blockOf(object)?.body.fields.has('tags') &&
    changed.every(({ path }) => /^tags(_all)?$/.test(String(path[0])))
  ) {
    const predicate = `has a pending change to ${code('tags_all')}, from the provider's ${code('default_tags')}`;
    return { predicate, attribute: 'tags_all', location: locationOf(defaults) ?? context.locate(object) };
  }
  const deeper = changedValueLink(investigation, object, changed, 'is updated');
  const kind = deeper?.cause?.kind;
  if (deeper && (deeper.next || kind === 'volatile_value' || kind === 'index_shift')) return deeper;
  const outside = namesOf(changed.filter((difference) => driftOf(object, difference)));
  const edited = namesOf(changed).filter((name) => !outside.includes(name));
  const parts = [
    ...(edited.length > 0 ? [`to ${listOf(edited)}`] : []),
    ...(outside.length > 0 ? [`to ${listOf(outside)} that undoes one made outside Terraform`] : []),
  ];
  const predicate = `has a pending change ${parts.join(', and one ')}`.trim();
  const attribute = edited[0] ?? outside[0];
  const location = context.locate(object, attribute ? [attribute] : []);
  return { predicate, attribute, location };
}

/** One value of an object that stays: it is either an argument, or computed from the arguments. */
function updatedValueLink(investigation: Investigation, object: PlanObject, focus: Difference): Link {
  const isArgument = investigation.context.blockOf(object)?.body.fields.has(String(focus.path[0]));
  const differences = isArgument ? [focus] : changedArguments(investigation, object);
  const opening = object.action === 'update' ? 'is updated' : 'changes';
  return (
    changedValueLink(investigation, object, differences, opening) ??
    unknownLink(investigation, object, opening)
  );
}

function settledLink({ context }: Investigation, object: PlanObject, focus: Difference | undefined): Link {
  const location = context.locate(object);
  if (!focus)
    return {
      predicate: `is looked up afresh for every plan, and ${context.plan.text ? 'may now give' : 'now gives'} another answer`,
      location,
    };
  const attribute = formatPath(focus.path);
  const title = `${code(attribute)} of ${code(object.block)} was changed outside Terraform`;
  const fix = {
    id: `undo:${object.address}`,
    title: 'Undo the outside change',
    cost: 'Whoever made it may need it. Ask first.',
  };
  return rootLink(
    `had ${code(attribute)} changed outside Terraform`,
    { kind: 'drift', title, location, fixes: [fix] },
    attribute,
  );
}

/** Drops a focus that makes no difference to the answer, so that equal questions are asked once. */
export function simplify({ object, focus }: Question): Question {
  const apart = object.action === 'replace' && focus && !focus.unknown && !object.forcing.includes(focus);
  const whole = ['replace', 'read', 'create', 'delete'].includes(object.action) && !apart;
  return whole ? { object } : { object, focus };
}

export function answer(investigation: Investigation, { object, focus }: Question): Link {
  if (!object.isPending) return settledLink(investigation, object, focus);
  if (focus) return updatedValueLink(investigation, object, focus);
  switch (object.action) {
    case 'replace': {
      const link = replacedLink(investigation, object);
      return { ...link, predicate: link.predicate + investigation.createFirst.remarksOn(object) };
    }
    case 'delete':
      return deletedLink(investigation, object);
    case 'read':
      return deferredLink(investigation, object);
    case 'create':
      return createdLink(investigation, object);
    default:
      return pendingUpdateLink(investigation, object);
  }
}
