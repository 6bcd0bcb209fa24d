import { expect, it } from 'vitest';
import { parsePlanJson } from '../plan';
import { engine } from '../rehearse/testing/rehearsed';
import { readRecording } from './files';
import { readRecordedPlan } from './scenarios/recorded-plan';
import { rehearseScenarios } from './scenarios/rehearse';
import { outcomeSchema, scenariosName } from './scenarios/scenarios';

it('rehearses every scenario that was recorded on the real AWS provider to the same plan', async () => {
  const inPlan = parsePlanJson(readRecordedPlan().toString()).configuration?.root_module?.module_calls ?? {};
  const recorded = readRecording(scenariosName, outcomeSchema).map(({ scenario }) => scenario);
  expect(Object.keys(inPlan).sort(), 'Run: npm run conformance rehearsal').toEqual(recorded.sort());
  expect(await rehearseScenarios(engine)).toMatchObject({ same: true, differences: [] });
});
