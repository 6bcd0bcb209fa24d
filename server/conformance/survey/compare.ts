import { definitionOf, planChange, PlanError } from '../../cloud';
import { parseEntry } from '../entry';
import type { Measurement } from '../files';
import { dummyConfigurations } from '../real/providers';
import { isAnswered, subjectOf, type Planner } from './ask';
import { argumentsOf, isFixedBlock } from './configuration';
import { samplesFor } from './samples';

export interface Comparison {
  arguments: number;
  /** The changes that the real provider planned, and that were put to the sandbox too. */
  compared: number;
  /** The changes that the real provider refused, or crashed on. */
  unanswered: string[];
  /** The arguments for which it answered none of the changes. */
  unasked: string[];
  disagreements: string[];
}

export function sandboxPlanner(definition: ReturnType<typeof definitionOf>): Planner {
  const settings = dummyConfigurations[parseEntry(definition.facts.type).provider];
  return async (prior, _proposed, config) => {
    try {
      return planChange(definition, { prior, config, settings });
    } catch (error) {
      if (error instanceof PlanError) return { failure: 'refused' };
      throw error;
    }
  };
}

/** Puts to the sandbox's planner every question that the real provider answered. */
export async function compareAnswers(type: string, findings: Measurement[]): Promise<Comparison> {
  const definition = definitionOf(type);
  const { block } = definition.facts;
  const sandbox = subjectOf(block, samplesFor(type).base, sandboxPlanner(definition));

  const names = argumentsOf(block)
    .filter((argument) => !isFixedBlock(argument))
    .map(({ name }) => name);
  const unasked = new Set(names);
  const disagreements: string[] = [];
  const unanswered: string[] = [];
  let compared = 0;
  for (const { argument, given, answers } of findings) {
    for (const [from, to, real] of answers) {
      const change = `${JSON.stringify(from)} to ${JSON.stringify(to)}${given ? ` given ${JSON.stringify(given)}` : ''}`;
      const line = `${type}.${argument}, ${change}: real ${real}`;
      if (!isAnswered(real)) {
        unanswered.push(line);
        continue;
      }
      compared += 1;
      unasked.delete(argument);
      const ours = await sandbox.ask(argument, from, to, given);
      if (ours !== real) disagreements.push(`${line}; sandbox ${ours}`);
    }
  }
  return { arguments: names.length, compared, unanswered, unasked: [...unasked], disagreements };
}
