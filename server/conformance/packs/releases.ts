import { type ProviderName, sandboxProviders, type Values } from '../../cloud';
import { UserError } from '../../contract';
import { olderVersions, providerVersions } from '../real/providers';
import { type RealProvider, startRealProvider } from '../real/real-provider';

export interface Release {
  provider: ProviderName;
  version: string;
}

/** Every release that has a pack, the newest of each provider first. */
export const releases: Release[] = [
  ...sandboxProviders.map((provider) => ({ provider, version: providerVersions[provider] })),
  ...sandboxProviders.flatMap((provider) =>
    olderVersions[provider].map((version) => ({ provider, version })),
  ),
];

export function isNewest({ provider, version }: Release): boolean {
  return version === providerVersions[provider];
}

export function labelOf({ provider, version }: Release): string {
  return `${provider}@${version}`;
}

/** The releases that names such as `aws` and `aws@5` stand for. With no name, all of them. */
export function releasesNamed(names: string[]): Release[] {
  const isNamed = (release: Release, name: string): boolean =>
    name === release.provider || `${labelOf(release)}.`.startsWith(`${name}.`);
  const stray = names.find((name) => !releases.some((release) => isNamed(release, name)));
  if (stray !== undefined) throw new UserError(`"${stray}" is none of ${releases.map(labelOf).join(', ')}.`);
  const named = names.flatMap((name) => releases.filter((release) => isNamed(release, name)));
  return names.length === 0 ? releases : [...new Set(named)];
}

export async function withRelease<T>(
  release: Release,
  env: Record<string, string>,
  work: (real: RealProvider) => Promise<T>,
): Promise<T> {
  // No call to a cloud can succeed, so none is tried again. azurerm 3 has its own word for "register nothing".
  const settings: Values = { max_retries: 1, skip_provider_registration: isNewest(release) ? null : true };
  // azurerm cannot be told so, and would go on trying for minutes.
  const planMilliseconds = release.provider === 'azurerm' ? 4000 : undefined;
  const real = await startRealProvider(release.provider, env, release.version, {
    settings,
    planMilliseconds,
  });
  try {
    return await work(real);
  } finally {
    await real.stop();
  }
}
