import { type MarkedOption, UserError } from '../contract';
import type { Engine, RunOptions, RunResult, Snapshot } from '../engine';
import { unmetExpectations } from './expectations';
import type { Task } from './lab';
import type { LabQuestion } from './lab-schema';
import { playSteps } from './steps';

export interface MarkedPrediction {
  /** Marked by what Terraform did, not by the author's key. */
  options: MarkedOption[];
  result: RunResult;
  snapshot: Snapshot;
}

export async function runPrediction(
  engine: Engine,
  task: Task,
  start: Snapshot,
  id: string,
  options: RunOptions = {},
): Promise<MarkedPrediction> {
  const prediction = Object.hasOwn(task.predictions, id) ? task.predictions[id] : undefined;
  if (!prediction) throw new UserError(`There is no prediction "${id}".`, 'not-found');
  const { last, snapshot } = await playSteps(engine, start, prediction.steps, {
    ...options,
    task,
    judgeLast: false,
  });
  if (last?.outcome !== 'exited') {
    throw new UserError('The run that marks this prediction did not finish. Try again.', 'busy');
  }
  const marked = prediction.options.map(({ when, why }) => ({
    correct: unmetExpectations(when, last, engine.toolchain.engine).length === 0,
    why,
  }));
  return { options: marked, result: last, snapshot };
}

export function markQuestion(question: LabQuestion): MarkedOption[] {
  return question.options.map(({ correct, why }) => ({ correct, why }));
}
