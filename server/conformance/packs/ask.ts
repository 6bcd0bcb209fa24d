// Asks each release about the types that the cache lacks. It runs inside the network namespace.
import { factKinds, packsOf } from '../../cloud';
import { withOffline } from '../real/offline';
import { runMain } from '../run-main';
import { cachedFacts, nameOf, remember } from './cache';
import { labelOf, releasesNamed, withRelease } from './releases';
import { sweep } from './sweep';

await runMain((args) =>
  withOffline(async ({ env }) => {
    const again = args.includes('--unconfirmed');
    for (const release of releasesNamed(args.filter((arg) => !arg.startsWith('--')))) {
      const cached = cachedFacts(release);
      const pack = packsOf(release.provider).find(({ version }) => version === release.version);
      await withRelease(release, env, async (real) => {
        const open = factKinds
          .flatMap((kind) => real.names(kind).map((type) => ({ kind, type })))
          .filter((entry) => {
            const known = cached.get(nameOf(entry));
            if (!again) return !known;
            return !known?.confirmed && !pack?.facts(entry.kind, entry.type)?.confirmed;
          });
        for (const [done, { kind, type }] of open.entries()) {
          if (done % 200 === 0)
            console.error(`${labelOf(release)}: ${open.length - done} types to ask about`);
          const schema = real.schemaOf(kind, type);
          if (schema) remember(kind === 'resource' ? await sweep(real, schema, again ? 4 : 1) : schema);
        }
      });
    }
    return 0;
  }),
);
