import { playSetup, type Proof, type Question } from '../course';
import type { Engine, Snapshot } from '../engine';

/** The workspace that a verified question describes, with the question itself beside the code. */
export async function questionWorkspace(
  engine: Engine,
  { prompt, options, proof }: Question & { proof: Proof },
  learner: string,
): Promise<Snapshot> {
  const start = await playSetup(engine, proof, { owner: learner });
  const list = options.map(({ text }) => `- ${text.replaceAll('\n', '\n  ')}\n`).join('');
  return { ...start, files: new Map([['QUESTION.md', Buffer.from(`${prompt}\n\n${list}`)], ...start.files]) };
}
