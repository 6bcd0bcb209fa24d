import { blockAddress, formatAddress } from '../address';
import { forgetFix, keepDeposedFix, restoreFix } from '../fixes/lifecycle';
import type { PlanObject } from '../objects';
import { locationOf, nestedBlock } from '../source/expression';
import { code } from '../words';
import type { Investigation } from './investigation';
import { rootLink, type Link } from './link';
import { renameLink, shiftLink } from './moved';

/** An instance whose block is still there, but no longer makes it. */
function droppedInstance(
  { context, pending, shifts, inputs, instances }: Investigation,
  object: PlanObject,
): Link {
  const blocks = context.enclosing(object);
  const inModule = object.resource.action_reason === 'delete_because_no_module';
  const repeats = (inModule ? blocks.slice(1) : blocks.slice(0, 1)).map((block) => ({
    block,
    repeat: block.body.fields.get('count') ?? block.body.fields.get('for_each'),
  }));
  const { block, repeat } = repeats.find((each) => each.repeat) ?? repeats[0] ?? {};
  const level = block ? blocks.length - blocks.indexOf(block) : object.segments.length - Number(inModule);
  const instance = formatAddress(object.segments.slice(0, level));
  const key = object.keys[level - 1];
  const meta = code(typeof key === 'number' ? 'count' : 'for_each');
  const location = locationOf(
    repeat ?? (block && nestedBlock(block.body, 'lifecycle')?.fields.get('enabled')) ?? block?.body,
  );
  const predicate =
    object.resource.action_reason === 'delete_because_enabled_false'
      ? `is destroyed because ${code('enabled')} is false in its ${code('lifecycle')}`
      : key === undefined
        ? `is destroyed because the configuration no longer makes ${code(instance)}`
        : `is destroyed because ${meta} no longer makes ${inModule ? code(instance) : 'this instance'}`;

  const followed =
    block && repeat && !inModule ? pending.referredToBy(block, repeat).map(({ address }) => address) : [];
  for (const address of [...followed, ...object.recordedDependencies]) {
    const [twin] = context.objects.matching({ block: address, keys: object.keys });
    if (twin?.action === 'delete' && (followed.includes(address) || shifts.has(twin))) {
      return { predicate, location, next: { object: twin, lead: 'It goes with' } };
    }
  }
  const title = `${code(block?.address ?? object.block)} lost instances`;
  const origins = block && repeat ? context.trace(object, block, repeat) : [];
  const { words, fixes: commands, isWrongRun } = inputs.about(origins);
  const { decider, fixes = [] } =
    block && repeat && !isWrongRun
      ? instances.for(object, { block, expression: repeat, origins, level: level - 1 })
      : {};
  const restore = isWrongRun || fixes.some(({ goal }) => goal === 'take-back') ? [] : [restoreFix(instance)];
  const link = rootLink(predicate + words, {
    kind: 'removed',
    title,
    location: locationOf(decider) ?? location,
    fixes: [...commands, ...restore, ...fixes, ...(isWrongRun ? [] : [forgetFix(context, object)])],
  });
  return { ...link, location };
}

function removedBlock({ context }: Investigation, object: PlanObject): Link {
  const { segments } = object;
  const { blocks } = context.configuration;
  const level =
    blocks.size === 0 && object.resource.action_reason !== 'delete_because_no_module'
      ? segments.length - 1
      : segments.findIndex((_, i) => !blocks.has(blockAddress(segments.slice(0, i + 1))));
  const gone = blockAddress(segments.slice(0, level + 1));
  const what = gone === object.block ? 'its block' : code(gone);
  const predicate = `is destroyed because ${what} is no longer in the configuration. A ${code('prevent_destroy')} goes away with its block, so it cannot stop this`;
  const title = `${code(gone)} was removed from the configuration`;
  return rootLink(predicate, {
    kind: 'removed',
    title,
    fixes: [restoreFix(gone), forgetFix(context, object, gone)],
  });
}

export function deletedLink(investigation: Investigation, object: PlanObject): Link {
  const { context, renames, shifts } = investigation;
  const { deposed, action_reason: reason, previous_address: previous } = object.resource;
  if (deposed) {
    const current = context.objects.at(object.address);
    const isLastGood = current?.resource.action_reason === 'replace_because_tainted';
    const predicate = `has an old copy (deposed object ${code(deposed)}) left over from a ${code('create_before_destroy')} that did not finish, and that copy is destroyed${isLastGood ? '. It is probably the last good one' : ''}`;
    const title = `An earlier replacement of ${code(object.block)} did not finish`;
    const link = rootLink(predicate, {
      kind: 'removed',
      title,
      location: context.locate(object),
      fixes: isLastGood ? [keepDeposedFix(object)] : [],
    });
    return isLastGood ? { ...link, next: { object: current, lead: 'Its successor is' } } : link;
  }
  if (previous && previous !== object.address && reason === 'delete_because_no_move_target') {
    const predicate = `is destroyed because a ${code('moved')} block sends ${code(previous)} to this address, which is not in the configuration`;
    const fix = {
      id: `retarget:${object.block}`,
      title: 'Point the `moved` block at an address that exists',
      cost: 'None.',
    };
    return rootLink(predicate, {
      kind: 'address_changed',
      title: `${code(previous)} is moved to an address that does not exist`,
      fixes: [fix],
    });
  }
  const rename = renames.get(object);
  if (rename) return renameLink(investigation, rename);
  const shift = shifts.get(object);
  if (shift) return shiftLink(investigation, object, shift, 'is destroyed because the list got shorter');
  const { plan } = context;
  if (!reason && (plan.text?.cutShort || (!investigation.onlyDeletes && !plan.configuration))) {
    const title = `The plan gives no reason for ${code(object.block)}`;
    return rootLink('is destroyed, and the plan does not say why', { kind: 'unknown', title, fixes: [] });
  }
  if (!reason && investigation.onlyDeletes) {
    const block = context.blockOf(object);
    const referred = plan.text && block ? investigation.pending.referredToBy(block, block.body) : [];
    const [upstream] =
      plan.complete === false
        ? [...object.recordedDependencies, ...referred.map(({ address }) => address)].flatMap(
            (each) => context.objects.ofBlock(each).find(({ action }) => action === 'delete') ?? [],
          )
        : [];
    if (upstream) {
      const predicate = `is destroyed ${plan.text ? 'probably ' : ''}because a destroy plan with ${code('-target')} takes all that depends on its targets`;
      return {
        predicate,
        location: context.locate(object),
        next: { object: upstream, lead: 'It depends on' },
      };
    }
    // Terraform gives a reason for every deletion that the configuration calls for.
    const fix = {
      id: 'plan-normally',
      title: 'Plan without `-destroy`',
      cost: 'None, unless you meant to tear everything down.',
      flags: { add: [], drop: ['-destroy'] },
    };
    return rootLink(
      `is destroyed ${plan.configuration ? '' : 'probably '}because \`terraform destroy\` or \`-destroy\` asks for a destroy plan${plan.complete === false && !block ? `. It is named by ${code('-target')}, or depends on something that is` : ''}`,
      {
        kind: 'requested',
        title: `This is ${plan.configuration ? '' : 'probably '}a destroy plan`,
        fixes: [fix],
      },
    );
  }
  const isInstance =
    /count_index|each_key|wrong_repetition|enabled_false/.test(reason ?? '') ||
    (context.configuration.blocks.size === 0 &&
      reason === 'delete_because_no_module' &&
      object.keys.at(-2) !== undefined);
  return context.blockOf(object) || isInstance
    ? droppedInstance(investigation, object)
    : removedBlock(investigation, object);
}
