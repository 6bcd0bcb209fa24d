import type { RehearsalReport } from '../../contract';
import type { Engine } from '../../engine';
import { rehearse, runnerOn } from '../../rehearse';
import { filesOf } from './play';
import { readRecordedPlan } from './recorded-plan';
import { loadScenarios } from './scenarios';

/** Rehearses the plan that the real provider made for the scenarios. */
export async function rehearseScenarios(engine: Engine): Promise<RehearsalReport> {
  const files = filesOf(loadScenarios(), 'after');
  return (await rehearse({ original: readRecordedPlan(), files }, runnerOn(engine))).report;
}
