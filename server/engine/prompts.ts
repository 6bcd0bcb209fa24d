import { isOn, readArguments } from './arguments';
import { variableAskedFor } from './dialogue';
import type { Files } from './snapshot';
import { digestOf } from './state';
import type { StepsSoFar, StepContext } from './steps';
import type { Conversation, Prompt } from './types';
import { variablesMarked } from './configuration';

function digestOfFiles(files: Files): string {
  const entries = [...files].map(([name, content]) => `${name}\0${digestOf(content)}`);
  return digestOf(entries.sort().join('\0'));
}

/** A command is run again only on the files that it first read, or an answer would approve something else. */
export function canResume(conversation: Conversation, files: Files): boolean {
  return conversation.files === digestOfFiles(files);
}

/** The question at which a command stopped, as data that outlives the process. */
export async function promptOf(
  { snapshot, invocation, script }: StepContext,
  { stoppedAt, savedPlan }: StepsSoFar,
): Promise<Prompt | undefined> {
  if (!stoppedAt) return undefined;
  const { question, label } = stoppedAt;
  const { chdir, env, args } = invocation;
  const files = digestOfFiles(snapshot.files);
  const conversation = { chdir, env, args, files, answers: script.answers, question };
  if (savedPlan) {
    const parsed = readArguments(args);
    const destroy = parsed.subcommand === 'destroy' || isOn(parsed, 'destroy');
    return { kind: 'approve', label, destroy, plan: savedPlan, conversation };
  }
  const variable = variableAskedFor(question);
  const secret =
    variable !== undefined && (await variablesMarked('sensitive', snapshot.files, chdir)).includes(variable);
  return { kind: 'question', label, conversation, ...(secret && { secret }) };
}
