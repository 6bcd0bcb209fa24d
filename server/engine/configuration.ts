import path from 'node:path';
import { type Outline, outlineFiles } from '../plan/node';
import type { Toolchain } from '../toolchain';
import type { Files } from './snapshot';

// These look at configuration only to decide how Terraform is started. Terraform alone evaluates it.

export const lockFile = '.terraform.lock.hcl';

/** Holds what `terraform providers schema -json` printed, for providers that Planlab lacks. */
export const ownProvidersFile = 'planlab-providers.json';

export function isSourceOrState(name: string): boolean {
  return /\.(tf|tofu|json|hcl|tfstate)$/.test(name);
}

/** All the text in which a resource type could be named. */
export function sourceAndStateText(files: Files, statePath: string): string {
  return [...files]
    .filter(([name]) => (isSourceOrState(name) && !name.endsWith(ownProvidersFile)) || name === statePath)
    .map(([, content]) => content.toString())
    .join('\n');
}

const isOverride = (name: string): number => Number(/(^|[/_])override\.(tf|tofu)/.test(name));

/** The files that Terraform reads as the module in `folder`, or as any module. Overrides come last. */
export function configurationIn(files: Files, folder?: string): [string, Buffer][] {
  return [...files]
    .filter(
      ([name]) =>
        /(^|\/)[^./][^/]*\.(tf|tofu)(\.json)?$/.test(name) &&
        !name.includes('zz_planlab_offline_') &&
        (folder === undefined || path.posix.dirname(name) === (folder || '.')),
    )
    .sort(([a], [b]) => isOverride(a) - isOverride(b));
}

/** Only a file that holds one of the words is parsed, which spares most commands the parser. */
export function outlinesMentioning(words: string[], files: Files, folder?: string): Promise<Outline[]> {
  return outlineFiles(
    configurationIn(files, folder).filter(([, content]) => words.some((word) => content.includes(word))),
  );
}

/** The names of a root module's variables that are declared sensitive, or ephemeral. */
export async function variablesMarked(
  mark: 'sensitive' | 'ephemeral',
  files: Files,
  folder = '',
): Promise<string[]> {
  const outlines = await outlinesMentioning([mark], files, folder);
  return outlines.flatMap(({ variables }) => variables.filter((one) => one[mark]).map(({ name }) => name));
}

function clausesOf(constraints = ''): string[] {
  return constraints
    .split(',')
    .map((clause) => clause.replace(/\s/g, '').replace(/^=/, ''))
    .filter(Boolean);
}

/**
 * Terraform checks no versions for a provider that is already running. So one is offered only where those
 * checks would pass: the lock file has the mirror's version, under the constraints that the code has now.
 */
export async function lockedAsRequired(
  files: Files,
  folder: string,
  toolchain: Toolchain,
  names: string[],
): Promise<string[]> {
  const lock = files.get(path.posix.join(folder, lockFile));
  if (!lock || !names.some((name) => lock.includes(`/${name}"`))) return [];
  const [locked] = await outlineFiles([[lockFile, lock]]);
  const required = (await outlinesMentioning(['version', 'required_providers'], files)).flatMap(
    ({ providers }) => providers,
  );
  return names.filter((name) => {
    const entry = locked?.providers.find(
      ({ source }) => source === `${toolchain.registry}/hashicorp/${name}`,
    );
    if (!entry || entry.version !== toolchain.providers.find((one) => one.name === name)?.version)
      return false;
    // The lock file writes ">= 4" as ">= 4.0.0".
    const met = [...clausesOf(entry.constraints), ...clausesOf(entry.version)];
    return required
      .filter((one) => path.posix.basename(one.source ?? one.name) === name)
      .flatMap(({ constraints }) => clausesOf(constraints))
      .every((clause) => [clause, `${clause}.0`, `${clause}.0.0`].some((form) => met.includes(form)));
  });
}
