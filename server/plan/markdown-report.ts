import type { Loss, PlanView } from '../contract';
import { groupLosses, ROOT_KIND_LABELS, type LossGroup } from './losses';
import { fixLines, formatLocation, headline, printable, summaryLine } from './report';
import { code, plural, shorten } from './words';

/** GitHub's limit for a comment is 65,536. This leaves room for a CI job's own lines. */
const MOST_BYTES = 64_000;
const LONGEST_SPAN = 500;
const LONGEST_SNIPPET = 4000;
const MOST_WARNINGS = 10;

/** Everything from the plan stands in a code span, which only a line break could end early. */
function prose(text: string): string {
  const parts = text.replace(/[\r\n\u2028\u2029]+/g, ' ').split('`');
  return parts
    .map((part, i) => (i % 2 === 1 ? shorten(part, LONGEST_SPAN) : part.replace(/[<[*@\\]/g, '\\$&')))
    .join('`');
}

function fenced(snippet: string): string {
  if (snippet.length > LONGEST_SNIPPET) return 'The snippet is too long to show here.';
  const fence = '`'.repeat(Math.max(2, ...(snippet.match(/`+/g) ?? []).map(({ length }) => length)) + 1);
  return `${fence}${/^(terraform|aws) /.test(snippet) ? 'sh' : 'hcl'}\n${snippet}\n${fence}`;
}

function lossLine({ action, allowed, holdsData }: Loss, text: string): string {
  const marks = [
    action === 'replace' ? 'Replace' : 'Destroy',
    holdsData && 'may hold data',
    allowed && 'allowed',
  ];
  return `- **${marks.filter(Boolean).join(', ')}:** ${prose(text)}`;
}

function heading({ kind, cause, location, losses }: LossGroup): string {
  const at = location ? ` at ${prose(code(formatLocation(location)))}` : '';
  return `\n### ${prose(cause)}\n\n**${ROOT_KIND_LABELS[kind]}**${at}, ${plural(losses.length, 'object')} lost.\n`;
}

function inFull(group: LossGroup, explained: number): string[] {
  const { losses, fixes } = group;
  return [
    heading(group),
    ...losses.map((loss, i) => lossLine(loss, i < explained ? loss.summary : code(loss.address))),
    ...(fixes.length > 0 ? ['\n#### Fixes\n', ...fixLines(fixes, fenced, prose)] : []),
  ];
}

function sizeOf(lines: string[]): number {
  return new TextEncoder().encode(printable(lines)).length;
}

/** The gravest losses by name alone, and a count of the rest. */
function namesOnly(groups: LossGroup[], room: number): string[] {
  const losses = groups.flatMap((group) => group.losses);
  const rank = ({ allowed, holdsData }: Loss): number => (allowed ? 2 : holdsData ? 0 : 1);
  const lines = [''];
  let left = room - 200;
  for (const loss of losses.sort((a, b) => rank(a) - rank(b))) {
    const line = lossLine(
      loss,
      [loss.plan, loss.address].flatMap((name) => (name ? code(name) : [])).join(' '),
    );
    if ((left -= sizeOf([line])) < 0) break;
    lines.push(line);
  }
  const unnamed = losses.length - lines.length + 1;
  const rest = unnamed > 0 ? `, nor for ${plural(unnamed, 'more lost object')}` : '';
  return [
    ...lines,
    `\nA comment has no room for the causes${rest}. Run \`planlab explain\` for the whole report.`,
  ];
}

/** For a comment on a pull request. A long report gives up detail until it fits. */
export function markdownReport(view: PlanView): string {
  const { warnings, notes = [] } = view;
  const hidden = warnings.length - MOST_WARNINGS;
  const top = [
    `## ${headline(view)}\n`,
    summaryLine(view),
    ...warnings.slice(0, MOST_WARNINGS).map((warning) => `\n> **Warning:** ${prose(warning)}`),
    ...(hidden > 0 ? [`\n> ${plural(hidden, 'more warning')}.`] : []),
  ];
  const end = notes.slice(0, MOST_WARNINGS).map((note) => `\n${prose(note)}`);
  const room = MOST_BYTES - sizeOf([...top, ...end]);
  const groups = groupLosses(view.losses);
  for (const explained of [Infinity, 3]) {
    const body = groups.flatMap((group) => inFull(group, explained));
    if (sizeOf(body) <= room) return printable([...top, ...body, ...end]);
  }
  return printable([...top, ...namesOnly(groups, room), ...end]);
}
