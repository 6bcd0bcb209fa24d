// Which version of a provider answers for a constraint or a lock file.
import { type BundledProvider, type Pack, packOf, packsOf, withLaterReleases } from '../cloud';
import { meetsConstraints } from '../toolchain';

export interface ServedProvider {
  /** `hashicorp/aws`, or for a provider that the user added, its full address. */
  source: string;
  pack: Pack;
  /** For `init` to say, unless the newest pack answers and nothing asked for another. */
  notice?: string;
  /** The code asks for a release that may have types or arguments that the pack lacks. */
  isOtherRelease?: boolean;
  /** What was guessed from the code, for every command that evaluates it to say. */
  caution?: string;
}

const majorOf = (version: string): number => Number.parseInt(version);

/** If any release of a major version meets some constraints, then one at or next to a number in them does. */
function releasesNear(constraints: string, major: number): string[] {
  const named = [...constraints.matchAll(/(\d+)(?:\.(\d+))?(?:\.(\d+))?/g)].filter(
    ([, first]) => Number(first) === major,
  );
  const near = named.flatMap(([, , minor = '0', patch = '0']) => [
    `${minor}.${patch}`,
    `${minor}.${Number(patch) + 1}`,
  ]);
  return ['0.0', '9999.0', ...near].map((rest) => `${major}.${rest}`);
}

export function choosePack(
  provider: BundledProvider,
  constraints: string,
  locked?: string,
): Omit<ServedProvider, 'source'> {
  const [newest, packs] = [packOf(provider), packsOf(provider)];
  // A lock that the constraints have outgrown is what `init -upgrade` would replace.
  const isLocked = locked !== undefined && meetsConstraints(locked, constraints);
  const wanted = isLocked ? locked : constraints;
  if (wanted === '') return { pack: newest };
  const allowed = (major: number): string[] =>
    releasesNear(wanted, major).filter((one) => meetsConstraints(one, wanted));
  const oldest = packs.at(-1) ?? newest;
  const wantsOlder =
    Array.from({ length: majorOf(oldest.version) }, (_, major) => allowed(major)).flat().length > 0;
  const pack =
    packs.find(({ version }) => allowed(majorOf(version)).length > 0) ?? (wantsOlder ? oldest : newest);
  const isMet = meetsConstraints(pack.version, wanted);
  if (pack === newest && isMet) return { pack };
  const allowsLater = allowed(majorOf(pack.version)).some((one) =>
    meetsConstraints(one, `> ${pack.version}`),
  );
  // Within a major version arguments are only added, so the pack has those of any earlier release.
  const isEarlier = allowed(majorOf(pack.version)).some((one) => meetsConstraints(one, `<= ${pack.version}`));
  const asker = isLocked ? `the lock file's ${locked}` : `the constraint "${constraints}"`;
  return {
    pack: allowsLater ? withLaterReleases(provider, pack) : pack,
    isOtherRelease: !isMet && !isEarlier,
    notice: `The sandbox answers as ${provider} ${pack.version}, ${isMet ? 'for' : 'the nearest that it has to'} ${asker}.`,
  };
}
