import type { Fix, PlanView, SourceLocation } from '../contract';
import { describeReach, groupLosses, ROOT_KIND_LABELS, type LossGroup } from './losses';
import { code, plural } from './words';

const MOST_FIXES = 6;

export function formatLocation({ file, line }: SourceLocation): string {
  return `${file}:${line}`;
}

/** Terraform's own summary line. */
export function summaryLine({ counts }: Pick<PlanView, 'counts'>): string {
  const imports = counts.import > 0 ? `${counts.import} to import, ` : '';
  return `Plan: ${imports}${counts.add} to add, ${counts.change} to change, ${counts.destroy} to destroy.`;
}

export function headline({ losses, changes, outputs }: PlanView): string {
  if (losses.length > 0) return `This plan ${describeReach(losses)}.`;
  return changes.length + outputs.length > 0 ? 'Nothing is replaced or destroyed.' : 'No changes.';
}

function indent(text: string, spaces: number): string {
  return text.replace(/^(?=.)/gm, ' '.repeat(spaces));
}

/** Names come from the plan, and must not be able to steer a terminal. */
function printable(lines: string[]): string {
  return `${lines.join('\n').replace(/[^\P{Cc}\n]/gu, '�')}\n`;
}

function fixLines(fixes: Fix[], snippetOf: (snippet: string) => string): string[] {
  const lines = fixes
    .slice(0, MOST_FIXES)
    .flatMap(({ title, cost, snippet }) => [
      `- ${title}. Cost: ${cost}`,
      ...(snippet ? ['', indent(snippetOf(snippet), 2), ''] : []),
    ]);
  return fixes.length > MOST_FIXES ? [...lines, `- ${fixes.length - MOST_FIXES} more like these.`] : lines;
}

function textGroup({ kind, cause, location, losses, fixes }: LossGroup): string[] {
  const at = (where?: SourceLocation): string => (where ? ` (${formatLocation(where)})` : '');
  return [
    '',
    `${ROOT_KIND_LABELS[kind]}: ${cause}${at(location)}`,
    ...losses.flatMap(({ action, address, chain }) => [
      '',
      `  ${action === 'replace' ? '-/+ replace' : '- destroy'} ${address}`,
      ...chain.map((step) => `      ${step.text}${at(step.location)}`),
    ]),
    ...(fixes.length > 0
      ? ['', '  Fixes:', ...fixLines(fixes, (snippet) => indent(snippet, 2)).map((line) => indent(line, 4))]
      : []),
  ];
}

export function textReport(view: PlanView): string {
  const warnings = view.warnings.map((warning) => `Warning: ${warning}`);
  return printable([
    summaryLine(view),
    headline(view),
    ...warnings,
    ...groupLosses(view.losses).flatMap(textGroup),
  ]);
}

function markdownGroup({ kind, cause, location, losses, fixes }: LossGroup): string[] {
  const fenced = (snippet: string): string =>
    `\`\`\`${snippet.startsWith('terraform ') ? 'sh' : 'hcl'}\n${snippet}\n\`\`\``;
  return [
    '',
    `### ${cause}`,
    '',
    `**${ROOT_KIND_LABELS[kind]}**${location ? ` at ${code(formatLocation(location))}` : ''}, ${plural(losses.length, 'object')} lost.`,
    '',
    ...losses.map(
      ({ action, summary }) => `- **${action === 'replace' ? 'Replace' : 'Destroy'}:** ${summary}`,
    ),
    ...(fixes.length > 0 ? ['', '#### Fixes', '', ...fixLines(fixes, fenced)] : []),
  ];
}

/** For a comment on a pull request. */
export function markdownReport(view: PlanView): string {
  const warnings = view.warnings.flatMap((warning) => ['', `> **Warning:** ${warning}`]);
  return printable([
    `## ${headline(view)}`,
    '',
    summaryLine(view),
    ...warnings,
    ...groupLosses(view.losses).flatMap(markdownGroup),
  ]);
}
