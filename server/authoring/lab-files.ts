import { isUtf8 } from 'node:buffer';
import { isDeepStrictEqual } from 'node:util';
import { stringify } from 'yaml';
import type { z } from 'zod';
import { defaultContext, type Loss } from '../contract';
import { type Rule, saveInfrastructure, type Step, type taskFileSchema } from '../course';
import { contextOf, type Files, sameContent, type Snapshot } from '../engine';
import { code, listOf, plural, shellWord } from '../plan';
import { codeOf, infrastructureOf } from './code-files';
import type { Incident } from './incident';

/** The checks that a lab has unless its incident cannot pass them. */
export interface Rigour {
  strict: boolean;
  settled: boolean;
}

type TaskText = z.input<typeof taskFileSchema>;

const task = 'avoid-the-loss';
const savedFile = 'infrastructure.json';
const survives = 'survives';

function yaml(value: unknown): string {
  return stringify(value, { lineWidth: 0, aliasDuplicateObjects: false });
}

/** The addresses that the solution keeps, with those that hold data first. */
export function savedBy({ start, solved }: Incident): string[] {
  const saved = [...start.losses].filter(([address]) => !solved.losses.has(address));
  return saved.sort(([, a], [, b]) => Number(b.holdsData ?? 0) - Number(a.holdsData ?? 0)).map(([at]) => at);
}

function contextStep(snapshot: Snapshot): Step {
  const { root, workspace, varFiles, variables } = contextOf(snapshot);
  const values = Object.fromEntries(variables.map(({ name, value }) => [name, value]));
  return { context: { root, workspace, var_files: varFiles, variables: values } };
}

function notebook(title: string, { start }: Incident, { strict }: Rigour): string {
  const summary = `Read a plan that loses ${plural(start.losses.size, 'object')}, find the cause, and mend it.`;
  return `---
${yaml({ title, summary, minutes: 15, strict })}---

The infrastructure in this lab is running, and a change to it is waiting to be applied.

## Read the plan, and avoid the loss

::predict{#the-plan}

Read the whole plan before you change anything.

:::run{#plan}

\`\`\`sh
terraform plan
\`\`\`

:::

::task{#${task}}
`;
}

function prediction({ address, action, summary }: Loss): NonNullable<TaskText['predictions']>[string] {
  const choices = [
    ['no-op', 'Leave it as it is'],
    ['update', 'Update it in place'],
    ['replace', 'Destroy it, and create another in its place'],
    ['delete', 'Destroy it, and leave its address empty'],
  ] as const;
  return {
    prompt: `What will the plan do to ${code(address)}?`,
    steps: [{ run: 'terraform plan' }],
    options: choices.map(([choice, text]) => ({
      text,
      correct: choice === action,
      when: { actions: { [address]: choice } },
      why: choice === action ? summary : `Find ${code(address)} in the plan, and read the line above it.`,
    })),
  };
}

/** An object that the solution replaces may be replaced, but its block must stay. */
function stillThere({ solved }: Incident): Rule[] {
  const replaced = [...solved.losses.values()].filter(({ action }) => action === 'replace');
  return solved.plan.changes
    .filter(({ address, deposed }) => !deposed && replaced.some((loss) => loss.address === address))
    .map(({ address, type }, index) => ({
      id: `still-there-${index + 1}`,
      says: `There is still an object at ${code(address)}`,
      exists: { type },
      at: address,
    }));
}

function taskFile(incident: Incident, changed: string[], { settled }: Rigour): TaskText {
  const { start, solved, fixes } = incident;
  const saved = savedBy(incident);
  const main = start.losses.get(saved[0] ?? '');
  if (!main) throw new Error('An incident always saves an object.');
  const { add, change, destroy } = start.plan.counts;
  const expendable = [...solved.losses.keys()];
  const inDefaultContext = isDeepStrictEqual(contextOf(start.snapshot), defaultContext);
  const place = changed.length > 0 ? listOf(changed) : 'the run context';
  return {
    title: 'Avoid the loss',
    goal:
      `Make the change safe to apply. ${listOf(saved)} must survive.` +
      (expendable.length > 0 ? ` You may lose ${listOf(expendable)}.` : ''),
    setup: [
      { restore: savedFile },
      ...(inDefaultContext ? [] : [contextStep(start.snapshot)]),
      { run: 'terraform init' },
    ],
    rules: [
      { id: survives, says: `${listOf(saved)} ${saved.length === 1 ? 'survives' : 'survive'}`, keep: saved },
      ...stillThere(incident),
    ],
    ...(expendable.length > 0 && { may_replace: expendable }),
    ...(!settled && { settled }),
    hints: [
      `Find ${code(main.address)} in the plan. The lines around it say why it is lost.`,
      main.summary,
      fixes.length > 0
        ? fixes.map(({ title }) => `${title}.`).join(' ')
        : `The answer is a change to ${place}.`,
    ],
    predictions: { 'the-plan': prediction(main) },
    walkthrough: [{ cell: 'plan', expect: { counts: [add, change, destroy] } }],
  };
}

/** A lab's folder, by paths from inside it. */
export function labFiles(title: string, incident: Incident, rigour: Rigour): Files {
  const { start, solved, fixes } = incident;
  const before = codeOf(start.snapshot.files);
  const after = codeOf(solved.snapshot.files);
  const changed = [...after].filter(
    ([path, bytes]) => isUtf8(bytes) && !sameContent(before.get(path), bytes),
  );
  const removed = [...before.keys()].filter((path) => !after.has(path));
  const sameValues = isDeepStrictEqual(contextOf(start.snapshot), contextOf(solved.snapshot));
  const commands = fixes.flatMap((fix) => fix.commands ?? []);
  const solution = {
    title: fixes.length === 1 ? fixes[0]?.title : 'Keep what has to survive',
    why: fixes.map(({ cost }) => cost).join(' '),
    steps: [
      ...removed.map((remove) => ({ remove })),
      ...(sameValues ? [] : [contextStep(solved.snapshot)]),
      ...commands.map((args) => ({ run: `terraform ${args.map(shellWord).join(' ')}` })),
    ],
  };
  const mistake = { title: 'Apply it as it is', fails: survives, steps: [] };
  const places = [...changed.map(([path]) => path), ...removed];
  const inTask: [string, Buffer | string][] = [
    ['task.yaml', yaml(taskFile(incident, places, rigour))],
    [savedFile, saveInfrastructure({ ...start.snapshot, files: infrastructureOf(start.snapshot.files) })],
    ...[...before].map(([path, bytes]): [string, Buffer] => [`start/${path}`, bytes]),
    ...changed.map(([path, bytes]): [string, Buffer] => [`solutions/mend-it/${path}`, bytes]),
    ['solutions/mend-it/attempt.yaml', yaml(solution)],
    ['mistakes/leave-it/attempt.yaml', yaml(mistake)],
  ];
  return new Map([
    ['lab.md', Buffer.from(notebook(title, incident, rigour))],
    ...inTask.map(([path, content]): [string, Buffer] => [`tasks/${task}/${path}`, Buffer.from(content)]),
  ]);
}
