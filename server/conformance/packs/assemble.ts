import { existsSync } from 'node:fs';
import {
  type Attribute,
  factKinds,
  type Facts,
  type Forcing,
  type Pack,
  type ProviderName,
} from '../../cloud';
import { groupBy } from '../../plan';
import { recordingFile } from '../files';
import { type Argument, argumentsOf } from '../survey/configuration';
import { cachedFacts, nameOf } from './cache';
import { isNewest, releases } from './releases';

const FEWEST_USES = 30;

export function forcingOf(argument: Argument): Forcing {
  return 'nested' in argument ? argument.nested : argument.attribute;
}

export function everythingIn(pack: Pack): Facts[] {
  return factKinds.flatMap((kind) => pack.names(kind).flatMap((type) => pack.facts(kind, type) ?? []));
}

function isAlike(one: Attribute, other: Attribute): boolean {
  return one.type === other.type && !one.computed === !other.computed && !one.required;
}

/** Where one version gave no answer, another's is the best guess. It stays marked as one. */
function borrowGuesses(facts: Facts, others: Facts[]): void {
  const open = argumentsOf(facts.block).filter((argument) => forcingOf(argument).unconfirmed);
  if (open.length === 0) return;
  const answers = new Map(
    others
      .toReversed()
      .flatMap(({ block }) => argumentsOf(block))
      .filter((argument) => !forcingOf(argument).unconfirmed)
      .map((argument) => [argument.name, argument]),
  );
  for (const argument of open) {
    const answer = answers.get(argument.name);
    if (!answer) continue;
    const { replaces, replacesOn } = forcingOf(answer);
    Object.assign(forcingOf(argument), { replaces, replacesOn });
    if ('nested' in argument && 'nested' in answer) argument.nested.computed ??= answer.nested.computed;
    if ('attribute' in argument && 'attribute' in answer && isAlike(argument.attribute, answer.attribute))
      argument.attribute.default ??= answer.attribute.default;
  }
}

/** The names of required arguments, such as `location`, that replace in at least four types of five. */
function usuallyForcing(all: Facts[]): Set<string> {
  const answers = all
    .filter(({ kind, confirmed }) => kind === 'resource' && confirmed)
    .flatMap(({ block }) => Object.entries(block.attributes).filter(([, { required }]) => required));
  const byName = [...groupBy(answers, ([name]) => name)].filter(([, uses]) => uses.length >= FEWEST_USES);
  const share = (uses: typeof answers): number =>
    uses.filter(([, { replaces }]) => replaces).length / uses.length;
  return new Set(byName.filter(([, uses]) => share(uses) >= 0.8).map(([name]) => name));
}

function guessByName({ block }: Facts, usual: Set<string>): void {
  for (const [name, attribute] of Object.entries(block.attributes))
    if (attribute.unconfirmed && attribute.required && usual.has(name)) attribute.replaces = true;
}

/** The facts of all of a provider's versions: what has just been asked, and for the rest what its packs hold. */
export function assemble(provider: ProviderName, packs: Pack[]): Facts[] {
  const versions = releases
    .filter((release) => release.provider === provider)
    .map((release) => {
      const pack = packs.find(({ version }) => version === release.version);
      // A pack shares equal blocks between types, and guesses are written into them.
      const held = (pack ? everythingIn(pack) : []).map((facts) => structuredClone(facts));
      const all = new Map(held.map((facts) => [nameOf(facts), facts]));
      const asked = [...cachedFacts(release)].filter(
        ([name, { confirmed }]) =>
          !all.get(name)?.confirmed ||
          // A slow machine gets fewer answers, and the survey behind a recording asks far more than a sweep does.
          (confirmed && !(isNewest(release) && existsSync(recordingFile(name)))),
      );
      return new Map([...all, ...asked]);
    });
  const everything = versions.flatMap((all) => [...all.values()]);
  const usual = usuallyForcing(everything);
  for (const facts of everything) {
    guessByName(facts, usual);
    borrowGuesses(
      facts,
      versions.flatMap((all) => all.get(nameOf(facts)) ?? []),
    );
  }
  return everything;
}
