import { canResume } from './prompts';
import { commandOn, type Job, runTerraform } from './run-terraform';
import type { Machinery } from './stage';
import type { Prompt, RunResult } from './types';

/** Goes on with a command that stopped at a question. */
export async function resume(
  machinery: Machinery,
  job: Omit<Job, 'command'>,
  prompt: Exclude<Prompt, { kind: 'console' }>,
  typed: string,
): Promise<RunResult> {
  const { snapshot, transcript } = job;
  const { conversation } = prompt;
  const line = typed.replace(/\n.*/s, '').trimEnd();
  const shown = prompt.kind === 'approve' ? prompt.plan : undefined;
  if (conversation && canResume(conversation, snapshot.files)) {
    const answers = [...conversation.answers, { ...conversation.question, line }];
    const command = commandOn(conversation, conversation.args);
    const { diverged, ...result } = await runTerraform(machinery, { ...job, command, answers, shown });
    if (!diverged) return result;
  }

  transcript.print('\n');
  if (shown && line === 'yes') {
    transcript.notice(
      'A new plan might differ from the one above, so that one is applied as a saved plan. Later edits are not in it.',
    );
    const command = commandOn(shown, ['apply', ...shown.args]);
    return runTerraform(machinery, { ...job, command, plan: shown });
  }
  transcript.notice(
    prompt.kind === 'approve'
      ? `${prompt.destroy ? 'Destroy' : 'Apply'} cancelled. Nothing was changed.`
      : 'The workspace changed while the question waited, so the command was cancelled. Run it again.',
  );
  return transcript.result('exited', 1, snapshot);
}
