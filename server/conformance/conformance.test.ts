import { describe, expect, it } from 'vitest';
import { measurementSchema, readRecording, surveyedTypes } from './files';
import { compareScenarios, playOnSandbox } from './scenarios/compare';
import { outcomeSchema, scenariosName } from './scenarios/scenarios';
import { compareAnswers } from './survey/compare';

describe("the real providers' recorded answers", () => {
  it.each(surveyedTypes())('are what the sandbox says of %s', async (type) => {
    const { disagreements, unasked } = await compareAnswers(type, readRecording(type, measurementSchema));
    expect(disagreements).toEqual([]);
    // An attribute's name changes only together with the key that uses it, as in the scenario table-key.
    expect(unasked).toEqual(type === 'aws_dynamodb_table' ? ['attribute.name'] : []);
  });

  it('show up a wrong action, a wrong path and an argument left out', async () => {
    const { disagreements, unanswered, unasked } = await compareAnswers('aws_subnet', [
      { argument: 'cidr_block', answers: [['one', 'two', 'update']] },
      { argument: 'vpc_id', answers: [['one', 'two', 'replace cidr_block']] },
      { argument: 'tags', answers: [[null, { key: 'one' }, 'refused']] },
    ]);
    expect(disagreements).toEqual([
      'aws_subnet.cidr_block, "one" to "two": real update; sandbox replace cidr_block',
      'aws_subnet.vpc_id, "one" to "two": real replace cidr_block; sandbox replace vpc_id',
    ]);
    expect(unanswered).toEqual(['aws_subnet.tags, null to {"key":"one"}: real refused']);
    expect(unasked).toContain('tags');
  });
});

describe('the scenarios recorded on the real AWS provider', () => {
  const recorded = readRecording(scenariosName, outcomeSchema);

  it('each change something, unless they show an edit that is ignored', () => {
    expect(recorded.length).toBeGreaterThanOrEqual(30);
    const idle = recorded.filter(({ changes }) => changes.length === 0).map(({ scenario }) => scenario);
    expect(idle).toEqual(['instance-ignores-user-data', 'provider-region']);
  });

  it('play the same on the sandbox, and settle', async () => {
    const played = await playOnSandbox();
    const { disagreements, spoiled } = compareScenarios(recorded, played);
    expect(disagreements).toEqual([]);
    expect(played).toHaveLength(recorded.length);
    expect(played.flatMap(({ settled, second }) => [...settled, ...second])).toEqual([]);
    expect(spoiled.map((line) => line.split(':')[0])).toEqual([
      'instance-gains-group (second)',
      'bucket-name (settled)',
      'bucket-name (second)',
      'bucket-tags (settled)',
    ]);
  });

  it('show up another plan, and an edit made since the recording', () => {
    const [first] = recorded;
    expect(compareScenarios(recorded, [{ ...first, changes: [] }]).disagreements).toEqual([
      expect.stringContaining('(changes)'),
    ]);
    expect(compareScenarios(recorded, [{ ...first, digest: 'other' }]).disagreements).toEqual([
      expect.stringContaining('not recorded'),
    ]);
  });

  it('excuse moto only for what it is declared to lose, and never in the plan for the edit', () => {
    const real = recorded.find(({ scenario }) => scenario === 'bucket-tags');
    const second = [{ ...real.changes[0], updated: ['tags', 'policy'] }];
    const ours = { ...real, settled: [], changes: [], second: [] };
    expect(compareScenarios([{ ...real, second }], [ours])).toEqual({
      spoiled: [expect.stringContaining('(settled)')],
      disagreements: [expect.stringContaining('(changes)'), expect.stringContaining('(second)')],
    });
  });
});
