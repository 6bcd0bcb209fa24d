import { cached, uniqueBy } from '../collections';
import type { Plan } from '../plan-json';
import { finishedRead, landmarkIn } from './landmarks';
import { logLines } from './log-line';
import { PrintedPlan } from './printed-plan';
import { Stream } from './stream';

/** The headings of Atlantis and tfcmt. */
const PROJECT =
  /^(?:#{1,4} (?:\d+\. )?|Ran Plan for )(?:project: `?(?<project>[^`]+?)`? )?dir: `?(?<dir>[^`]+?)`? workspace: `?(?<workspace>[^`\s]+)|^#{1,3} (?::\w+: )?Plan (?:Result|Failed)(?: \((?<target>.+)\))?/;
/** `-detailed-exitcode` makes a CI system report an error for any plan with changes. */
const ERROR =
  /^[^="#]{0,200}?(?:(?<![\w:])Error: (?!(?:Process completed|\w+ exited) with (?:exit )?code 2\b)|\*\*Plan (?:Error|Failed)\*\*)|^## :x: Plan Failed/;
/** Terragrunt's own log level. A unit whose configuration is broken prints nothing else. */
const UNIT_ERROR =
  /^\s*(?:ERROR +(?:\[[^\]]+\] )?|ERRO\[\d+\] )(?:Module .* has finished with an error|Unit .* has finished with an error|Run failed|error occurred|\d+ errors? occurred)/;
const MOST_PREFIX_LENGTHS = 300;

function unitIn(prefix: string): string | undefined {
  const names = [...prefix.matchAll(/\[([^\]]+)\]/g)].map(([, name = '']) => name);
  return names.findLast((name) => !/^(INFO|DEBUG|WARN|STDOUT|terragrunt)$/i.test(name));
}

/** Sorts a log's lines by their prefix, since Terragrunt prints several plans at once. */
class Log {
  readonly plans: PrintedPlan[] = [];
  readonly reads: { address: string; id?: string }[] = [];
  hasError = false;
  unitFailed = false;
  /** Terragrunt may report the exit code of `-detailed-exitcode` as a failure. */
  exitedWithChanges = false;
  /** How many projects Atlantis says that it planned, unless it goes on to sum them up. */
  projects = 0;
  private readonly streams = new Map<string, Stream>();
  private readonly lengths: number[] = [];

  private streamFor(prefix: string, unit = unitIn(prefix)): Stream {
    if (!this.lengths.includes(prefix.length) && this.lengths.length < MOST_PREFIX_LENGTHS) {
      this.lengths.push(prefix.length);
      this.lengths.sort((a, b) => b - a);
    }
    return cached(this.streams, prefix, () => new Stream(this.plans, unit));
  }

  read(line: string): void {
    const length = this.lengths.find((each) => each <= line.length && this.streams.has(line.slice(0, each)));
    const stream = this.streamFor(line.slice(0, length ?? 0));
    const rest = length ? line.slice(length).replace(/^ /, '') : line;
    if (stream.isInValue(rest)) return stream.text(rest);
    const landmark = landmarkIn(line);
    if (landmark) {
      // Comments mark up whole lines with a sign in the first column, or in bold.
      const prefix = line
        .slice(0, landmark.at)
        .replace(/^[-+!*`]+\s*$/, '')
        .trimEnd();
      const column = landmark.at - prefix.length - Math.sign(prefix.length);
      return this.streamFor(prefix).landmark(landmark, Math.max(column, 2));
    }
    const read = finishedRead(line);
    if (read) this.reads.push(read);
    const start = rest.slice(0, 400);
    const heading = PROJECT.exec(start)?.groups;
    if (heading) {
      const { project, dir, workspace = 'default', target } = heading;
      stream.heading(project ?? target ?? (workspace === 'default' ? dir : `${dir} (${workspace})`));
    }
    if (start.includes('Warning: Resource targeting is in effect')) stream.targeted();
    this.hasError ||= ERROR.test(start);
    this.unitFailed ||= UNIT_ERROR.test(start);
    this.exitedWithChanges ||= /exit status 2\b/.test(start);
    this.projects = Number(/^Ran Plan for (\d+) projects/.exec(start)?.[1] ?? this.projects);
    if (/^\d+ projects, \d+ with changes/.test(start)) this.projects = 0;
    stream.text(rest);
  }
}

/** Comments and CI steps repeat a plan's last line above or below it. Such a copy is not another plan. */
function withoutEchoes(printed: PrintedPlan[]): PrintedPlan[] {
  const isEcho = (plan: PrintedPlan): boolean =>
    plan.ended && !plan.announced && !plan.errored && !plan.outputs && plan.objects.length === 0;
  const keyOf = ({ stated }: PrintedPlan): string => JSON.stringify(stated ?? null);
  const whole = new Set(printed.filter((plan) => plan.ended && !isEcho(plan)).map(keyOf));
  return printed.filter((plan, i) => {
    if (!isEcho(plan)) return true;
    const next = printed[i + 1];
    if (next && next.label === plan.label && !isEcho(next) && plan.stated) {
      const continues = next.stated ? keyOf(next) === keyOf(plan) : !next.ended;
      if (continues) Object.assign(next, { stated: plan.stated, listed: plan.listed, ended: true });
      if (continues) return false;
    }
    return plan.listed.length > 0 || !whole.has(keyOf(plan));
  });
}

/** Every plan in the human output of Terraform or OpenTofu, however a log or a comment has wrapped it. */
export function readPlanText(text: string): { plans: Plan[]; hasError: boolean } {
  const log = new Log();
  for (const line of logLines(text)) log.read(line.unit ? `[${line.unit}] ${line.text}` : line.text);
  const hasError = log.hasError || (log.unitFailed && !log.exitedWithChanges);
  const printed = withoutEchoes(log.plans);
  if (printed.length > 0 && hasError && !printed.some(({ errored }) => errored)) {
    // A root that fails before it plans prints only its error.
    const unfinished =
      printed.find(({ ended }) => !ended) ?? printed[printed.push(new PrintedPlan(undefined)) - 1];
    if (unfinished) unfinished.errored = true;
  } else if (printed.length < log.projects) {
    printed.push(new PrintedPlan(undefined));
  }
  // A log of `plan` and then `apply` prints one plan twice.
  const plans = printed.map((plan) => plan.toPlan());
  const distinct = plans.length > 1 ? uniqueBy(plans, (plan) => JSON.stringify(plan)) : plans;
  // Reads come before anything that tells one plan from another.
  if (distinct.length === 1 && distinct[0]?.text) distinct[0].text.reads = log.reads;
  return { plans: distinct, hasError };
}
