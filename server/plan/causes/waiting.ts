import { formatPath, overlaps } from '../address';
import { deferredReadFixes, triggerFix } from '../fixes/lifecycle';
import type { PlanObject } from '../objects';
import { locationOf, nestedBlock } from '../source/expression';
import { code } from '../words';
import { changedValueLink } from './changed-value';
import type { Investigation } from './investigation';
import { rootLink, type Link } from './link';

/** A data source that is not read until apply. */
export function deferredLink(investigation: Investigation, object: PlanObject): Link {
  const { context, pending } = investigation;
  const opening = 'is not read until apply';
  const blocks = context.enclosing(object);
  const [own] = blocks;
  if (object.resource.action_reason !== 'read_because_dependency_pending') {
    const unknown = object.differences.filter(
      ({ unknown, path }) => unknown && own?.body.fields.has(String(path[0])),
    );
    const link = changedValueLink(investigation, object, unknown, opening);
    if (link && link.cause?.kind !== 'unknown') return link;
  }
  const holder = blocks.find((block) => pending.behind(block));
  const waited = holder ? pending.behind(holder) : own && pending.referencedBy(own);
  const location = locationOf(holder?.body.fields.get('depends_on')) ?? context.locate(object);
  const title = holder
    ? `${code('depends_on')} on ${code(holder.address)} puts off a read`
    : `The read of ${code(object.block)} is put off`;
  const cause = {
    kind: 'deferred_read',
    title,
    location,
    fixes: deferredReadFixes(context, object, holder, waited?.object),
  } as const;
  const likely = own || waited ? undefined : pending.likelyFor(object);
  if (likely) {
    const predicate = `${opening}, because something that it depends on has a pending change`;
    return { predicate, location, cause, next: { object: likely, lead: 'That is probably' } };
  }
  if (!waited)
    return rootLink(`${opening}, because something that it depends on has a pending change`, cause);
  const reason = holder
    ? `${holder === own ? 'it' : `its module, ${code(holder.address)},`} has ${code('depends_on')}`
    : 'it refers to a resource with a pending change';
  const lead = waited.through
    ? `That names ${code(waited.through)}, and so it also waits for`
    : 'It waits for';
  return {
    predicate: `${opening} because ${reason}`,
    location,
    cause,
    next: { object: waited.object, lead },
  };
}

/** A replacement by `replace_triggered_by`. */
export function triggeredLink({ context, pending }: Investigation, object: PlanObject): Link {
  const block = context.blockOf(object);
  const list = block && nestedBlock(block.body, 'lifecycle')?.fields.get('replace_triggered_by');
  const location = locationOf(list) ?? context.locate(object);
  let next: Link['next'];
  for (const origin of block && list ? context.trace(object, block, list) : []) {
    if (origin.kind !== 'object') continue;
    const changes = ({ differences, action }: PlanObject): boolean =>
      (action === 'replace' || action === 'update' || action === 'create') &&
      differences.some(({ path }) => overlaps(path, origin.path));
    const target = context.instancesOf(origin).find(changes);
    if (target)
      next ??= {
        object: target,
        lead:
          origin.path.length > 0
            ? `The trigger is ${code(formatPath([origin.path[0] ?? '']))} of`
            : 'The trigger is',
      };
  }
  if (!list) {
    // Plan JSON leaves out `lifecycle`, but state records the trigger among the dependencies.
    const referred = new Set(block && pending.referredToBy(block, block.body).map(({ address }) => address));
    const targets = object.recordedDependencies.flatMap(
      (address) =>
        context.objects.matching({ block: address, keys: object.keys }).find(({ isPending }) => isPending) ??
        pending.in(address) ??
        [],
    );
    const [target] = targets.sort(
      (a, b) =>
        Number(referred.has(a.block)) - Number(referred.has(b.block)) ||
        b.recordedDependencies.length - a.recordedDependencies.length,
    );
    next = target && {
      object: target,
      lead: targets.length > 1 ? 'The trigger is probably' : 'The trigger is',
    };
  }
  const title = `${code('replace_triggered_by')} fired on ${code(object.block)}`;
  const predicate = `is replaced because its ${code('replace_triggered_by')} fired`;
  return {
    predicate,
    location,
    next,
    cause: { kind: 'triggered', title, location, fixes: [triggerFix(context, object, list)] },
  };
}
