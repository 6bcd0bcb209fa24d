import { existsSync } from 'node:fs';
import {
  type Attribute,
  factKinds,
  type Facts,
  type Forcing,
  type Pack,
  type ProviderName,
} from '../../cloud';
import { recordingFile } from '../files';
import { type Argument, argumentsOf } from '../survey/configuration';
import { cachedFacts, nameOf } from './cache';
import { isNewest, releases } from './releases';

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

/** The facts of all of a provider's versions: what has just been asked, and for the rest what its packs hold. */
export function assemble(provider: ProviderName, packs: Pack[]): Facts[] {
  const versions = releases
    .filter((release) => release.provider === provider)
    .map((release) => {
      const pack = packs.find(({ version }) => version === release.version);
      const all = new Map((pack ? everythingIn(pack) : []).map((facts) => [nameOf(facts), facts]));
      const asked = [...cachedFacts(release)].filter(
        ([name, { confirmed }]) =>
          !all.get(name)?.confirmed ||
          // A slow machine gets fewer answers, and the survey behind a recording asks far more than a sweep does.
          (confirmed && !(isNewest(release) && existsSync(recordingFile(name)))),
      );
      return { all: new Map([...all, ...asked]), asked };
    });
  for (const [name, facts] of versions.flatMap(({ asked }) => asked))
    borrowGuesses(
      facts,
      versions.flatMap(({ all }) => all.get(name) ?? []),
    );
  return versions.flatMap(({ all }) => [...all.values()]);
}
