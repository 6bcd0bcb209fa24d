import { stripVTControlCharacters } from 'node:util';
import { bundledProviders, schemaOnlyProviders, unknownTypeMessage } from '../cloud';
import { extraProviderPins, olderProviderPins, platform, type Toolchain } from '../toolchain';
import { versionAdvice } from './version-advice';

/** Planlab's own words, marked so that nobody takes them for Terraform's. */
export function formatNotice(message: string, color: boolean): string {
  return color ? `\x1b[1;36mPlanlab:\x1b[0m ${message}\n` : `Planlab: ${message}\n`;
}

/** What to add to errors whose real cause is the sandbox. They are advice only: nothing is decided by them. */
export function adviceFor(errors: string, args: string[], toolchain: Toolchain, isOwnCode = false): string[] {
  const text = stripVTControlCharacters(errors.slice(0, 100_000)).replace(/[\s│]+/g, ' ');
  const advice = [...text.matchAll(/does not support (resource type|data source) "(\w+)"/g)].map(
    ([, kind, type = '']) => unknownTypeMessage(type, kind === 'data source' ? 'data' : 'resource'),
  );
  if (
    /Failed to (query available|resolve) provider packages/.test(text) &&
    !/must use \w+ init -upgrade/.test(text)
  ) {
    const real = [...toolchain.providers, ...olderProviderPins, ...extraProviderPins]
      .map(({ name, version }) => `${name} ${version}`)
      .join(', ');
    advice.push(
      `Other providers and versions cannot be downloaded here. The sandbox answers for ${[...bundledProviders, ...schemaOnlyProviders].join(', ')}, and the real ones are ${real}. ` +
        'In a playground, it stands in for any other that `required_providers` names.',
    );
  }
  if (
    /Error accessing remote module registry|Failed to download module|Failed to retrieve available versions for module/.test(
      text,
    )
  ) {
    advice.push(
      'Planlab fetches modules only in a playground, and only where `source` and `version` are written out in full. Otherwise copy the module into the workspace, and use a source such as "./modules/name".',
    );
  }
  if (toolchain.jail.available && /Error making request/.test(text) && /data[ ."]+http[."]/.test(text)) {
    advice.push(
      'The jail has no network, so the http provider can reach nothing. Put the answer in a local or a file, and use that in its place.',
    );
  }
  if (
    toolchain.jail.available &&
    (/External Program (Execution|Lookup) Failed/.test(text) ||
      (isOwnCode && /local-exec provisioner error.*(not found|\b(pip|npm)\b)/.test(text)))
  ) {
    advice.push(
      'Programs run in the jail, which has no network, and only the programs of /usr/bin and /bin.',
    );
  }
  if (isOwnCode) advice.push(...versionAdvice(text));
  if (/NoSuchBucket/.test(text)) {
    advice.push(
      'The s3 backend works on the buckets of the sandbox cloud, which the Cloud tab lists. An aws_s3_bucket in any root makes one.',
    );
  }
  if (
    args[0] === 'providers' &&
    args[1] === 'lock' &&
    /Could not retrieve providers for locking/.test(text)
  ) {
    advice.push(
      `Only the real providers can be locked here, and only for ${platform}. Name them, as in: terraform providers lock hashicorp/random`,
    );
  }
  const bareKey = args
    .map((argument) => /^(?:-\w+=)?([\w.-]+)\[([A-Za-z_][^"\]]*)\](.*)$/.exec(argument))
    .find(Boolean);
  if (bareKey && /Index|Error parsing instance address/.test(text)) {
    const [, resource, key, rest] = bareKey;
    advice.push(
      `Terraform was given [${key}] with no quotes: a shell removes them. Put the address in single quotes: '${resource}["${key}"]${rest}'`,
    );
  }
  return [...new Set(advice)].filter((message) => message !== undefined);
}
