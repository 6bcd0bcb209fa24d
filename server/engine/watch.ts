import { flagValue, readArguments } from './arguments';
import { closingNote } from './closing-note';
import { asksForValue, Dialogue, oneThread, type Script } from './dialogue';
import type { Machinery, Stage } from './stage';
import type { Ending } from './supervise';
import type { Transcript } from './transcript';
import type { Question } from './types';

export interface Audience {
  transcript: Transcript;
  script: Script;
  color: boolean;
  /** Standard output is going to a file. */
  redirected: boolean;
  /** What is piped in. With it, Terraform's questions are not put to anyone. */
  stdin?: string;
}

/** How a process that the learner watched came to its end. */
export interface Watched {
  ending: Ending;
  stoppedAt?: { question: Question; label: string };
  /** It did not come to the question that had been answered, so what it did must be thrown away. */
  diverged?: boolean;
}

/** Runs one Terraform process with its output, and its questions, going to the learner. */
export async function watch(
  machinery: Machinery,
  stage: Stage,
  args: string[],
  { transcript, script, color, redirected, stdin }: Audience,
): Promise<Watched> {
  let stdout = '';
  let closing: Promise<void> | undefined;
  function print(text: string): void {
    stdout += text;
    if (!redirected) transcript.print(text, true);
  }
  const dialogue = new Dialogue(script, (text, stream) => {
    if (stream === 'stderr') return transcript.print(text);
    if (closing) return;
    const at = text.indexOf(`Saved the plan to: ${stage.hiddenPlan.path}`);
    print(at >= 0 ? text.slice(0, at) : text);
    // The reader need not wait for the process to end.
    if (at >= 0) closing = closingNote(machinery).then(print);
  });
  // A question that went to a file could not be read, and `-` stands for all of the input.
  const declinesInput = /^(0|f|false)$/i.test(flagValue(readArguments(args), 'input') ?? '');
  if (stdin !== undefined || redirected || declinesInput || args.includes('-')) dialogue.input.end(stdin);
  // Without input, `init` refuses to ask whether it may move a state.
  const isUnattended = redirected || (script.approval !== undefined && args[0] !== 'init');
  const env = {
    ...(!color && /^[a-z]/.test(args[0] ?? '') && { TF_CLI_ARGS: '-no-color' }),
    ...(stdin === undefined && isUnattended && { TF_INPUT: '0' }),
    ...((stdin !== undefined || script.answers.some(asksForValue)) && oneThread),
  };

  const { signal } = dialogue.interruption;
  const ending = await stage.terraform(args, {
    env,
    signal,
    stdin: dialogue.input,
    onData: (text, stream) => dialogue.hear(text, stream),
  });
  dialogue.end();
  await closing;
  return {
    ending: { ...ending, stdout, ...(signal.aborted && { interrupted: false, killed: false }) },
    stoppedAt: dialogue.stoppedAt,
    diverged: dialogue.diverged,
  };
}
