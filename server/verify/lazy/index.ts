import { createHash } from 'node:crypto';
import type { Verdict } from '../../contract';
import { type Claim, type LazyKind, lazyKinds, refuse, type Starts, type Task } from '../../course';
import type { Engine, Snapshot } from '../../engine';
import { grade } from '../../grading';
import { hardCode } from './hard-coding';
import { lookAlike } from './look-alikes';
import { gather, type Derivation, type Material } from './material';
import { deleteTheBlock, dropFromState } from './removing';
import { changeNothing, ignoreEverything } from './silencing';

const derivations: Record<LazyKind, Derivation> = {
  'change-nothing': changeNothing,
  'ignore-everything': ignoreEverything,
  'hard-code': hardCode,
  'delete-the-block': deleteTheBlock,
  'drop-from-state': dropFromState,
  'look-alike': lookAlike,
};

interface Graded {
  kind: LazyKind;
  how: string;
  verdict: Verdict;
}

/** Nobody writes the lazy answers: they are derived from the task's start, rules, probes and first solution. */
export function lazyClaim(engine: Engine, starts: Starts, task: Task): Claim {
  return {
    subject: `${task.lab}/${task.id}`,
    says: 'no lazy answer passes',
    advisory: !task.strict,
    prove: async (note) => {
      const material = await gather(engine, task, await starts.get(task));
      const answers: Graded[] = [];
      for (const kind of lazyKinds) answers.push(...(await gradeKind(material, kind)));
      for (const { kind, how, verdict } of answers) note(`${kind}: ${how}: ${fateOf(verdict)}`);
      requireFailure(task, answers);
    },
  };
}

async function gradeKind(material: Material, kind: LazyKind): Promise<Graded[]> {
  const { engine, task, start } = material;
  const seen = new Set<string>();
  const answers: Graded[] = [];
  for await (const { how, snapshot } of derivations[kind](material)) {
    const digest = digestOf(snapshot);
    if (seen.has(digest)) continue;
    seen.add(digest);
    const verdict = await grade(engine, task, start, snapshot, { untilFailure: true });
    if (verdict.outcome === 'fault')
      throw new Error(`The grader broke when asked to ${how}. ${verdict.output}`);
    answers.push({ kind, how, verdict });
  }
  return answers;
}

function fateOf({ outcome, rules, summary }: Verdict): string {
  if (outcome !== 'not-yet') return outcome === 'passed' ? 'passes' : summary;
  return `fails ${rules.flatMap(({ id, status }) => (status === 'failed' ? id : [])).join(', ')}`;
}

function requireFailure(task: Task, answers: Graded[]): void {
  const passing = answers.filter(({ verdict }) => verdict.outcome === 'passed');
  const unexcused = passing.filter(({ kind }) => !task.accepts_lazy[kind]);
  if (unexcused.length > 0) {
    const message = unexcused.map(({ kind, how }) => `It is enough to ${how} (${kind}).`).join('\n');
    const fix =
      'Add a rule or a probe that this fails. If it is a right answer here, say why under "accepts_lazy".';
    refuse(task.file, task.lineOf('rules'), message, fix);
  }
  const needless = lazyKinds.find(
    (kind) => task.accepts_lazy[kind] && !passing.some((answer) => answer.kind === kind),
  );
  if (needless) {
    const line = task.lineOf('accepts_lazy', needless);
    refuse(task.file, line, `No "${needless}" answer passes.`, 'Remove this exception.');
  }
}

function digestOf({ files, cloud }: Snapshot): string {
  const hash = createHash('sha256').update(JSON.stringify(cloud));
  for (const [file, bytes] of files) hash.update(`\0${file}\0`).update(bytes);
  return hash.digest('hex');
}
