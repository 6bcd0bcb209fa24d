import { createEngine } from '../engine';
import { ensureToolchain } from '../toolchain';
import { parseEntry } from './entry';
import { measurementSchema, readRecording } from './files';
import { compareScenarios, playOnSandbox } from './scenarios/compare';
import { rehearsalName } from './scenarios/recorded-plan';
import { rehearseScenarios } from './scenarios/rehearse';
import { outcomeSchema, scenariosName } from './scenarios/scenarios';
import { compareAnswers } from './survey/compare';

function printList(heading: string, lines: string[]): void {
  console.log(`${heading}: ${lines.length}`);
  for (const line of lines) console.log(`  ${line}`);
}

/** Compares the sandbox with the recordings, prints the result, and returns the number of disagreements. */
export async function report(names: string[]): Promise<number> {
  const types = names.filter(
    (name) => ![scenariosName, rehearsalName].includes(name) && parseEntry(name).kind === 'resource',
  );
  const totals: Record<string, { types: number; arguments: number; compared: number; unanswered: number }> =
    {};
  const unanswered: string[] = [];
  const unasked: string[] = [];
  const disagreements: string[] = [];
  for (const type of types) {
    const comparison = await compareAnswers(type, readRecording(type, measurementSchema));
    const total = (totals[parseEntry(type).provider] ??= {
      types: 0,
      arguments: 0,
      compared: 0,
      unanswered: 0,
    });
    total.types += 1;
    total.arguments += comparison.arguments;
    total.compared += comparison.compared;
    total.unanswered += comparison.unanswered.length;
    unanswered.push(...comparison.unanswered);
    unasked.push(...comparison.unasked.map((argument) => `${type}.${argument}`));
    disagreements.push(...comparison.disagreements);
  }
  if (types.length > 0) {
    console.table(totals);
    printList('Changes that the real provider would not plan', unanswered);
    printList('Arguments that could not be asked about', unasked);
  }
  if (names.includes(scenariosName)) {
    const played = await playOnSandbox();
    const comparison = compareScenarios(readRecording(scenariosName, outcomeSchema), played);
    disagreements.push(...comparison.disagreements);
    console.log(`Scenarios compared: ${played.length}`);
    printList('Plans after an apply that moto could not settle', comparison.spoiled);
  }
  if (names.includes(rehearsalName)) {
    const engine = createEngine({ toolchain: await ensureToolchain({ engine: 'terraform' }) });
    const { differences, adjustments } = await rehearseScenarios(engine).finally(() => engine.close());
    disagreements.push(
      ...differences.map(
        ({ address, original, rehearsal }) =>
          `${address ?? 'The plan'}: real ${original}; rehearsal ${rehearsal}`,
      ),
    );
    printList(
      "Where the scenarios' rehearsal followed the real plan in place of the sandbox's rules",
      adjustments,
    );
  }
  printList('Disagreements', disagreements);
  return disagreements.length;
}
