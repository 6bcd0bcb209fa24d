import path from 'node:path';
import type { Toolchain } from '../toolchain/toolchain';
import type { Files } from './snapshot';

// These look at configuration as text, and only to decide how Terraform is started. Terraform alone reads it.

export const lockFile = '.terraform.lock.hcl';

export function isSourceOrState(name: string): boolean {
  return /\.(tf|tofu|json|hcl|tfstate)$/.test(name);
}

/** All the text in which a resource type could be named. */
export function sourceAndStateText(files: Files, statePath: string): string {
  return [...files]
    .filter(([name]) => isSourceOrState(name) || name === statePath)
    .map(([, content]) => content.toString())
    .join('\n');
}

function withoutCommentsOrHeredocs(source: string): string {
  return source.replace(
    /"(?:[^"\\\n]|\\.)*"|#.*|\/\/.*|\/\*[^]*?(?:\*\/|$)|<<-?(\w+)\r?\n[^]*?(?:\n[ \t]*\1\b|$)/g,
    (match) => (match.startsWith('"') ? match : ''),
  );
}

function sourcesOf(files: Files, folder?: string): string[] {
  return [...files]
    .filter(
      ([name]) =>
        /\.(tf|tofu)$/.test(name) && (folder === undefined || path.posix.dirname(name) === (folder || '.')),
    )
    .map(([, content]) => withoutCommentsOrHeredocs(content.toString()));
}

/** The root module's `backend` or `cloud` block, as it would be named in a message, unless state is local. */
export function findRemoteBackend(files: Files, folder: string): string | undefined {
  for (const source of sourcesOf(files, folder)) {
    let depth = 0;
    let inSettings = false;
    for (const [token, block, label] of source.matchAll(
      /\b(terraform|backend|cloud)[ \t]*(?:"?([\w-]+)"?[ \t]*)?\{|"(?:[^"\\\n]|\\.)*"|[{}]/g,
    )) {
      if (token.startsWith('"')) continue;
      if (depth === 0) inSettings = block === 'terraform';
      if (inSettings && depth === 1 && block === 'cloud') return 'cloud';
      if (inSettings && depth === 1 && block === 'backend' && label && label !== 'local')
        return `backend "${label}"`;
      depth += token === '}' ? -1 : 1;
    }
  }
  return undefined;
}

/** Provisioners wait for the apply, so a plan can start a program only through the local provider. */
export function mayStartPrograms(subcommand: string, sourceText: string | undefined): boolean {
  if (subcommand === 'plan') return sourceText?.includes('local_command') ?? true;
  return subcommand !== 'show';
}

/**
 * Terraform checks no versions for a provider that is already running. So one is offered only where those
 * checks would pass: the lock file has the mirror's version, under the constraints that the code has now.
 */
export function isLockedAsRequired(
  files: Files,
  folder: string,
  toolchain: Toolchain,
  name: string,
): boolean {
  const lock = files.get(path.posix.join(folder, lockFile))?.toString() ?? '';
  const entry = lock
    .split(`provider "${toolchain.registry}/hashicorp/${name}"`)[1]
    ?.split('}')[0]
    ?.replace(/\s/g, '');
  const version = toolchain.providers.find((provider) => provider.name === name)?.version;
  if (!entry?.includes(`version="${version}"`)) return false;
  const requirement = new RegExp(`\\b${name}\\s*=\\s*\\{[^}]{0,500}?version\\s*=\\s*"([^"]*)"`, 'g');
  return sourcesOf(files)
    .flatMap((source) => [...source.matchAll(requirement)])
    .flatMap(([, constraints = '']) => constraints.replace(/\s/g, '').split(','))
    .every((constraint) => entry.includes(constraint.replace(/^=/, '')));
}
