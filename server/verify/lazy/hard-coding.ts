import { isJsonObject, type JsonObject } from '../../contract';
import { playAttempt, type Probe, referencesOf, type Step } from '../../course';
import { parseCommand, type Snapshot } from '../../engine';
import { isMatcher } from '../../grading';
import { replaceSpan, toHcl } from '../../plan';
import { blocksOfType, edited, mentions, setArgument } from './code';
import { objectsNamed, type LazyAnswer, type Material } from './material';

/** A value for an argument of every resource of a type, or for a root variable. */
type Value = { hcl: string } & ({ type: string; path: string[] } | { variable: string });

/** What a probe feeds in: its changes to the cloud, and its variables. */
function inputsOf({ steps }: Probe): Value[] {
  return steps.flatMap((step) => {
    if (!('cloud' in step)) return variablesOf(step);
    return 'update' in step.cloud ? literalsOf(step.cloud.update.type, step.cloud.set) : [];
  });
}

function variablesOf(step: Step): Value[] {
  const command = 'run' in step ? parseCommand(step.run) : undefined;
  const args = command?.kind === 'terraform' ? command.args : [];
  return args.flatMap((word, index) => {
    const flag = args[index - 1] === '-var' ? `-var=${word}` : word;
    const [, variable, text = ''] = /^-var=([^=]+)=(.*)$/s.exec(flag) ?? [];
    // On a command line, a collection is written as HCL and anything else is a bare string.
    return variable ? [{ variable, hcl: /^[[{]/.test(text) ? text : toHcl(text) }] : [];
  });
}

function literalsOf(type: string, values: JsonObject = {}, within: string[] = []): Value[] {
  return Object.entries(values).flatMap(([name, value]) => {
    const path = [...within, name];
    if (isMatcher(value)) return [];
    return isJsonObject(value) ? literalsOf(type, value, path) : [{ type, path, hcl: toHcl(value) }];
  });
}

async function writtenIn(start: Snapshot, values: Value[]): Promise<Snapshot> {
  let snapshot = start;
  for (const value of values) {
    snapshot = await edited(snapshot, (code) =>
      'variable' in value
        ? code.blocks
            .filter(({ folder, kind }) => folder === '.' && kind !== 'variable')
            .flatMap(({ body }) => mentions(code, body, `var.${value.variable}`))
            .map((span) => replaceSpan(span, value.hcl))
        : blocksOfType(code, value.type).flatMap(({ body }) =>
            setArgument(code, body, value.path, value.hcl),
          ),
    );
  }
  return snapshot;
}

/** Writes a probe's values into the start, and into each mistake that only this probe stops. */
export async function* hardCode(material: Material): AsyncGenerator<LazyAnswer> {
  const { engine, task, start, ready } = material;
  const goals = task.rules.flatMap((rule) =>
    objectsNamed(material, referencesOf(rule)).flatMap(({ type }) =>
      'with' in rule ? literalsOf(type, rule.with) : [],
    ),
  );
  for (const probe of task.probes) {
    const inputs = inputsOf(probe);
    if (inputs.length === 0) continue;
    const how = `write in the values of the probe "${probe.id}"`;
    yield { how: `${how}, and those of the rules`, snapshot: await writtenIn(ready, [...goals, ...inputs]) };
    for (const mistake of task.mistakes.filter(({ fails }) => fails === probe.id)) {
      const played = await playAttempt(engine, start, task, mistake);
      const snapshot = await writtenIn(played, inputs);
      if (snapshot !== played) yield { how: `make the mistake "${mistake.name}", and ${how}`, snapshot };
    }
  }
}
