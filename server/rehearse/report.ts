import type { RehearsalReport } from '../contract';
import { adjustmentsHeading, shellWord, verdictOf } from '../plan';

const MOST_LISTED = 20;

function list(heading: string, lines: string[]): string[] {
  const more =
    lines.length > MOST_LISTED ? [`and ${lines.length - MOST_LISTED} more, which --json lists`] : [];
  return lines.length > 0
    ? [[heading, ...[...lines.slice(0, MOST_LISTED), ...more].map((line) => `  - ${line}`)].join('\n')]
    : [];
}

function word(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : shellWord(text);
}

/** `program` is how Terraform is run there, such as `planlab tf <dir>`. */
export function planCommand({ flags }: RehearsalReport, program: string[]): string {
  return [...program, 'plan', ...flags].map(word).join(' ');
}

export function textOfReport(report: RehearsalReport, program: string[]): string {
  const { differences, adjustments, notices, error } = report;
  const paragraphs = [
    verdictOf(report),
    ...differences.map(({ address, original, rehearsal, reason }) =>
      [
        address ?? 'The whole plan',
        `  original:      ${original}`,
        `  rehearsal:     ${rehearsal}`,
        `  likely reason: ${reason}`,
      ].join('\n'),
    ),
    ...(error ? [error.trim()] : []),
    ...list(`${adjustmentsHeading(report)}:`, adjustments),
    ...list('Notes:', notices),
    `Its state names your real objects, so run it only through Planlab:\n  ${planCommand(report, program)}`,
  ];
  // Names and values come from the plan, and must not drive the terminal.
  return `${paragraphs.join('\n\n').replace(/[^\P{Cc}\n\t]/gu, '\uFFFD')}\n`;
}
