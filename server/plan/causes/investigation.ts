import type { Context } from '../context';
import { InstanceFixes } from '../fixes/instances';
import { MoveFixes } from '../fixes/moves';
import type { PlanObject } from '../objects';
import { CreateFirst } from './create-first';
import { Culprits } from './culprits';
import { Inputs } from './inputs';
import { PendingChanges } from './pending';
import { findRenames, type Rename } from './renames';
import { findShifts, type Shift } from './shifts';

/** What is worked out once for a whole plan, and shared by the explanations of its losses. */
export interface Investigation {
  context: Context;
  culprits: Culprits;
  pending: PendingChanges;
  renames: Map<PlanObject, Rename>;
  shifts: Map<PlanObject, Shift>;
  moves: MoveFixes;
  instances: InstanceFixes;
  inputs: Inputs;
  createFirst: CreateFirst;
  /** The addresses that have a deposed object. */
  deposed: Set<string>;
  /** Whether the plan does nothing but delete. */
  onlyDeletes: boolean;
}

export function investigate(context: Context): Investigation {
  const renames = findRenames(context.objects.all);
  return {
    context,
    culprits: new Culprits(context),
    pending: new PendingChanges(context),
    renames,
    shifts: findShifts(context),
    instances: new InstanceFixes(context),
    inputs: new Inputs(context),
    createFirst: new CreateFirst(context),
    deposed: new Set(
      context.objects.all.filter(({ resource }) => resource.deposed).map(({ address }) => address),
    ),
    moves: new MoveFixes(context, renames),
    onlyDeletes: context.objects.all.every(({ action, isData }) => isData || action === 'delete'),
  };
}
