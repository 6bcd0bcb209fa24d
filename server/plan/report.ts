import type { Fix, PlanView, SourceLocation } from '../contract';
import { describeTotals } from './doubts';
import { describeReach, groupLosses, ROOT_KIND_LABELS, type LossGroup } from './losses';

const MOST_FIXES = 6;

export function formatLocation({ file, line }: SourceLocation): string {
  return `${file}:${line}`;
}

/** Terraform's own summary line. */
export function summaryLine({ counts, partial }: Pick<PlanView, 'counts' | 'partial'>): string {
  const imports = counts.import > 0 ? `${counts.import} to import, ` : '';
  return `${partial ? 'Plan, as far as it goes' : 'Plan'}: ${imports}${describeTotals(counts)}.`;
}

export function headline({ losses, changes, outputs, partial, warnings }: PlanView): string {
  if (partial) {
    const problem = partial === 'failed' ? 'Planning failed' : 'This text is cut short';
    return losses.length > 0
      ? `${problem}. The part that is here ${describeReach(losses)}.`
      : `${problem}, so it does not show what would be lost.`;
  }
  if (losses.length > 0) return `This plan ${describeReach(losses)}.`;
  const verdict = changes.length + outputs.length > 0 ? 'Nothing is replaced or destroyed' : 'No changes';
  return warnings.length > 0 ? `${verdict}, but see the warning.` : `${verdict}.`;
}

export function indent(text: string, spaces: number): string {
  return text.replace(/^(?=.)/gm, ' '.repeat(spaces));
}

/** Names come from the plan, and must not be able to steer a terminal. */
export function printable(lines: string[]): string {
  return `${lines.join('\n').replace(/[^\P{Cc}\n]/gu, '�')}\n`;
}

export function fixLines(
  fixes: Fix[],
  snippetOf: (snippet: string) => string,
  prose = (text: string): string => text,
): string[] {
  const lines = fixes
    .slice(0, MOST_FIXES)
    .flatMap(({ title, cost, snippet, trial }) => [
      `- ${prose(`${title}. ${trial ? `Tried: ${trial.result}` : 'Untried.'} Cost: ${cost}`)}`,
      ...(snippet ? ['', indent(snippetOf(snippet), 2), ''] : []),
    ]);
  return fixes.length > MOST_FIXES ? [...lines, `- ${fixes.length - MOST_FIXES} more like these.`] : lines;
}

function textGroup({ kind, cause, location, losses, fixes }: LossGroup): string[] {
  const at = (where?: SourceLocation): string => (where ? ` (${formatLocation(where)})` : '');
  return [
    '',
    `${ROOT_KIND_LABELS[kind]}: ${cause}${at(location)}`,
    ...losses.flatMap(({ action, address, chain, createBeforeDestroy, deposed, allowed }) => [
      '',
      `  ${action === 'delete' ? '- destroy' : `${createBeforeDestroy ? '+/-' : '-/+'} replace`} ${address}${deposed ? ` (deposed object ${deposed})` : ''}${allowed ? ' (allowed)' : ''}`,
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
    ...(view.notes ?? []).flatMap((note) => ['', `Note: ${note}`]),
  ]);
}
