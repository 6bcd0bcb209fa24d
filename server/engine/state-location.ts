import path from 'node:path';
import { z } from 'zod';
import { flagValue, readArguments } from './arguments';
import type { Files } from './files';
import { parseJson, readByGo } from './state-json';
import type { Invocation } from './invocation';
import { pathProblem, resolveInWorkspace } from './workspace-path';

/** A file's key in a snapshot, or undefined for a place that no snapshot holds, and so cannot be checked. */
export type Place = string | undefined;

export interface StatePlaces {
  reads: Place[];
  writes: Place[];
}

export const defaultStateFile = 'terraform.tfstate';
export const backendFile = '.terraform/terraform.tfstate';
export const selectedWorkspaceFile = '.terraform/environment';

const backendFileSchema = readByGo({
  backend: readByGo({
    config: z.object({ path: z.string().nullish(), workspace_dir: z.string().nullish() }).nullish(),
    type: z.string(),
  }).nullish(),
});

// The others (init, state push, workspace new) only copy a state, and so cannot vouch for it.
const stateWriters = /^(apply|destroy|refresh|import|taint|untaint|state (mv|rm|replace-provider))$/;

/** A path that Terraform uses in the folder `chdir`. In the jail, it knows the workspace as /workspace. */
export function resolveAsTerraform(name: string, chdir = ''): string | undefined {
  const [, fromRoot] = /^\/workspace\/(.*)/s.exec(name) ?? [];
  return fromRoot === undefined ? resolveInWorkspace(name, chdir) : resolveInWorkspace(fromRoot);
}

function placeOf(typed: string, chdir?: string): Place {
  // Terraform takes flags such as -no-color out wherever they stand, and then reads the next word as the path.
  if (typed.startsWith('-')) return undefined;
  const place = resolveAsTerraform(typed, chdir);
  return place === undefined || pathProblem(place) ? undefined : place;
}

/** The kind of backend that the last `init` chose. */
export function savedBackendType(files: Files, chdir = ''): string {
  const saved = backendFileSchema.safeParse(parseJson(files.get(path.posix.join(chdir, backendFile))));
  return saved.data?.backend?.type ?? 'local';
}

/** Where a root module keeps one Terraform workspace's state, as the last `init` left it. */
export function backendPlace(files: Files, chdir = '', workspace = 'default'): Place {
  const content = files.get(path.posix.join(chdir, backendFile));
  const { data } = backendFileSchema.safeParse(content?.length ? parseJson(content) : {});
  if (!data) return undefined;
  const config = data.backend?.type === 'local' ? data.backend.config : undefined;
  return placeOf(
    workspace === 'default'
      ? config?.path || defaultStateFile
      : `${config?.workspace_dir || 'terraform.tfstate.d'}/${workspace}/${defaultStateFile}`,
    chdir,
  );
}

/** The states that a command starts from, and those that it makes out of them. */
export function statePlaces(files: Files, { chdir = '', env, args }: Invocation): StatePlaces {
  const parsed = readArguments(args);
  const named = (flag: string): Place[] => {
    const typed = flagValue(parsed, flag);
    return typed ? [placeOf(typed, chdir)] : [];
  };
  const selected = files.get(path.posix.join(chdir, selectedWorkspaceFile))?.toString().trim();
  const [state, out, backups] = [
    named('state'),
    named('state-out'),
    [...named('backup'), ...named('backup-out')],
  ];
  const source =
    state.length > 0 ? state : [backendPlace(files, chdir, env.TF_WORKSPACE || selected || 'default')];
  if (!stateWriters.test(parsed.subcommand)) return { reads: source, writes: [] };

  // `state mv` takes from one state and adds to the other. Every other command overwrites its -state-out.
  const moves = parsed.subcommand === 'state mv';
  const reads = moves ? [...new Set([...source, ...out])] : source;
  const targets = moves || out.length === 0 ? reads : out;
  // A backup is a copy of whatever stood at the target, which the command need not have read.
  return { reads, writes: targets.filter((place) => !backups.includes(place)) };
}

/** The plan file that a command is told to make, or to apply. */
export function planPlaces({ chdir, args }: Invocation): { made: Place[]; applied: Place[] } {
  const parsed = readArguments(args);
  const named = (subcommand: string, typed: string | undefined): Place[] =>
    parsed.subcommand === subcommand && typed ? [placeOf(typed, chdir)] : [];
  return { made: named('plan', flagValue(parsed, 'out')), applied: named('apply', parsed.operands[0]) };
}

export function contentAt(files: Files, place: Place): Buffer | undefined {
  return place === undefined ? undefined : files.get(place);
}
