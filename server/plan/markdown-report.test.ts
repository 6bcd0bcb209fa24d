import { expect, test } from 'vitest';
import { explainPlan, markdownReport, parsePlan } from '.';

function reportOn(objects: [type: string, name: string, value?: string][]) {
  const resource_changes = objects.map(([type, name, value = 'new']) => ({
    mode: 'managed',
    type,
    name,
    change: {
      actions: ['delete', 'create'],
      before: { zone: value },
      after: { zone: 'z' },
      replace_paths: [['zone']],
    },
  }));
  return markdownReport(explainPlan(parsePlan({ resource_changes })));
}

test('a report on thousands of losses fits a comment, and names the database first', () => {
  const records = Array.from({ length: 1500 }, (_, i): [string, string] => [
    'aws_route53_record',
    `größe_${i}`,
  ]);
  const report = reportOn([...records, ['aws_db_instance', 'main']]);
  expect(Buffer.byteLength(report)).toBeLessThanOrEqual(65_536);
  expect(/^- .*/m.exec(report)![0]).toContain('aws_db_instance.main');
  expect(report).toMatch(/replaces 1,501 objects[^]*more lost objects/);
});

test('names and values stay text', () => {
  const markup = '`\n\n## Safe <img src=x> @team ```';
  const report = reportOn([['a_b', markup, markup]]);
  expect(report).toContain('@team');
  const outsideCode = report.replace(/^ *(`{3,})hcl\n[^]*?\n *\1$/gm, '').replace(/`[^`\n]*`/g, '');
  expect(outsideCode).not.toMatch(/Safe|img|@team|`/);
});
