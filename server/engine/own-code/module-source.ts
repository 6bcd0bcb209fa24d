import path from 'node:path';

// Terraform keeps an installed module only if the manifest spells its source as Terraform itself would.

interface Package {
  /** The package alone, as Terraform spells it. */
  address: string;
  /** The module's folder in the package, or '' for its top. */
  subfolder: string;
  /** The two together, for the manifest. */
  spelled: string;
}

export type RemoteSource = Package &
  (
    | { kind: 'registry'; host: string; name: string }
    | { kind: 'git'; url: string; ref?: string }
    | { kind: 'archive'; url: string; format: 'zip' | 'tar' }
  );

export type ModuleSource = RemoteSource | { kind: 'local'; spelled: string } | { kind: 'other' };

const gitHosts = /^(github\.com|bitbucket\.org)\/([^/]+)\/([^/]+?)(?:\.git)?(?:\/(.*))?$/;
const registryAddress = /^(?:([^/]+[.:][^/]+|localhost)\/)?([\w-]+\/[\w-]+\/[a-z\d]+)$/;

function packageOf(base: string, typedFolder: string, query: string): Package {
  const cleaned = path.posix.normalize(typedFolder).replace(/^\/|\/$/g, '');
  const subfolder = cleaned === '.' ? '' : cleaned;
  return { address: base + query, subfolder, spelled: `${base}${subfolder && `//${subfolder}`}${query}` };
}

function gitSource(url: string, folder: string, query: string): RemoteSource {
  const ref = new URLSearchParams(query).get('ref') ?? undefined;
  return { kind: 'git', url, ref, ...packageOf(`git::${url}`, folder, query) };
}

function archiveSource(url: string, folder: string, query: string): ModuleSource {
  const parameters = new URLSearchParams(query);
  const [, ending] = /(?:^|\.)(zip|tar\.gz|tgz|tar)$/.exec(parameters.get('archive') ?? url) ?? [];
  if (ending === undefined) return { kind: 'other' };
  // The rest of the query may be signed, so it is passed on as it is.
  const rest = query.replace(/(?<=[?&])archive=[^&]*&?/, '').replace(/[?&]$/, '');
  return {
    kind: 'archive',
    url: url + rest,
    format: ending === 'zip' ? 'zip' : 'tar',
    ...packageOf(url, folder, query),
  };
}

export function readModuleSource(source: string, defaultRegistry: string): ModuleSource {
  if (/^\.\.?[/\\]/.test(source)) {
    const cleaned = path.posix.normalize(source.replaceAll('\\', '/')).replace(/\/$/, '');
    return { kind: 'local', spelled: cleaned.startsWith('../') ? cleaned : `./${cleaned}` };
  }
  const [, forced, base = '', folder = '', query = ''] =
    /^(?:(\w+)::)?((?:[\w+]+:\/\/\/?)?[^?]*?)(?:\/\/([^?]*))?(\?.*)?$/s.exec(source) ?? [];
  if (folder.split('/').includes('..') || (forced && forced !== 'git')) return { kind: 'other' };

  const [, gitHost, owner, repository, inner = ''] = gitHosts.exec(base) ?? [];
  if (gitHost) return gitSource(`https://${gitHost}/${owner}/${repository}.git`, `${inner}/${folder}`, query);
  const [, login, sshPath] = /^(git@[^:/]+):\/?(.+)$/.exec(base) ?? [];
  if (login) {
    const parameters = new URLSearchParams(query);
    parameters.sort();
    return gitSource(`ssh://${login}/${sshPath}`, folder, query && `?${parameters}`);
  }
  if (forced || base.startsWith('git://')) {
    const git = gitSource(base, folder, query);
    if (!/^(https?|ssh|git|file):\/\//.test(base)) return { kind: 'other' };
    return forced ? git : { ...git, ...packageOf(base, folder, query) };
  }
  if (/^https?:\/\//.test(base)) return archiveSource(base, folder, query);

  const [, typedHost = defaultRegistry, name] = (query ? undefined : registryAddress.exec(base)) ?? [];
  if (name === undefined) return { kind: 'other' };
  const host = typedHost.toLowerCase();
  return { kind: 'registry', host, name, ...packageOf(`${host}/${name}`, folder, '') };
}
