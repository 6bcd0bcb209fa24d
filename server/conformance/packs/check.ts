// Puts the same changes to a real provider and to the sandbox, for a seeded sample of types. The sweep changes
// many arguments at once, from a made-up state. This changes one, from a planned creation, as the survey does.
import { definitionOf, Dice, type Pack, packOf } from '../../cloud';
import type { Json, JsonObject } from '../../contract';
import { withOffline } from '../real/offline';
import type { RealProvider } from '../real/real-provider';
import { runMain } from '../run-main';
import { isAnswered, subjectOf } from '../survey/ask';
import { sandboxPlanner } from '../survey/compare';
import { type Argument, isFixedBlock, readArgument } from '../survey/configuration';
import { isNewest, labelOf, releasesNamed, withRelease } from './releases';
import { askableIn, configurationsOf, withinReach } from './sweep';

const TYPES = { newest: 40, older: 10 };
const MOST_ARGUMENTS = 40;
const LEAST_AGREEMENT = 0.98;

interface Tally {
  compared: number;
  unanswered: number;
  disagreements: string[];
}

function sample<T>(items: readonly T[], count: number, labelOfItem: (item: T) => string): T[] {
  const dice = new Dice('packs');
  const drawn = items.map((item) => ({ item, lot: dice.hex(labelOfItem(item), 8) }));
  return drawn
    .sort((a, b) => (a.lot < b.lot ? -1 : 1))
    .slice(0, count)
    .map(({ item }) => item);
}

async function checkType(real: RealProvider, pack: Pack, type: string, tally: Tally): Promise<void> {
  const definition = definitionOf(type, pack);
  const { block } = definition.facts;
  const all = withinReach(askableIn(block));
  const { samples, bare } = await configurationsOf(real, definition.facts, all);
  const chosen = sample(
    all.filter((one) => !isFixedBlock(one)),
    MOST_ARGUMENTS,
    ({ name }) => type + name,
  );

  function changesOf(argument: Argument, base: JsonObject): [Json, Json][] {
    if ('nested' in argument)
      return argument.nested.min ? [] : [[[], readArgument(base, argument.name) as Json]];
    const [first = null, second = null] = samples(argument);
    return argument.attribute.required
      ? [[first, second]]
      : [
          [first, second],
          [null, second],
        ];
  }

  for (const argument of chosen) {
    // Samples hold no unknown values.
    const base = bare(({ name }) => `${argument.name}.`.startsWith(`${name}.`)) as JsonObject;
    const theirs = subjectOf(block, base, real.plannerOf(type));
    const ours = subjectOf(block, base, sandboxPlanner(definition));
    const verdicts: (string | undefined)[] = [];
    const changes = changesOf(argument, base);
    for (const [from, to] of changes) {
      const answer = await theirs.ask(argument.name, from, to);
      if (!isAnswered(answer)) continue;
      const own = await ours.ask(argument.name, from, to);
      const agrees = answer.startsWith('replace') === own.startsWith('replace') && isAnswered(own);
      verdicts.push(
        agrees
          ? undefined
          : `${JSON.stringify(from)} to ${JSON.stringify(to)}: real ${answer}; sandbox ${own}`,
      );
    }
    if (verdicts.length > 0) tally.compared += 1;
    else if (changes.length > 0) tally.unanswered += 1;
    const disagreement = verdicts.find(Boolean);
    if (disagreement) tally.disagreements.push(`${type}.${argument.name}, ${disagreement}`);
  }
}

await runMain((names) =>
  withOffline(async ({ env }) => {
    let passes = true;
    for (const release of releasesNamed(names)) {
      const pack = packOf(release.provider, release.version);
      const types = sample(pack.names('resource'), isNewest(release) ? TYPES.newest : TYPES.older, String);
      const tally: Tally = { compared: 0, unanswered: 0, disagreements: [] };
      await withRelease(release, env, async (real) => {
        for (const type of types) await checkType(real, pack, type, tally);
      });
      const agreed = tally.compared - tally.disagreements.length;
      console.log(
        `${labelOf(release)}: of ${tally.compared} arguments in ${types.length} types, ${agreed} agree. ` +
          `The provider gave no answer for ${tally.unanswered} more.`,
      );
      for (const line of tally.disagreements) console.log(`  ${line}`);
      passes &&= agreed >= tally.compared * LEAST_AGREEMENT;
    }
    return passes ? 0 : 1;
  }),
);
