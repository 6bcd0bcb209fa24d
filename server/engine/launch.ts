// The program, arguments, environment and mounts with which one Terraform process starts.
import path from 'node:path';
import { jsonObjectSchema } from '../contract';
import { bridged, inJail, type Launch, type Mount, type Toolchain } from '../toolchain';
import { readArguments } from './arguments';
import type { BackendChoice } from './backends/choose-backend';
import type { OpenServices } from './backends/open-services';
import { thenShow } from './chained-show';
import { terraformEnvironment, unjailedEnvironment } from './environment';
import { mountsInPlace, type Reach } from './folder-reach';
import { initArguments } from './init-arguments';
import type { Limits } from './limits';
import type { StandInPrograms } from './own-code/stand-in-programs';
import type { Snapshot } from './snapshot';
import type { Invocation } from './types';
import type { WarmProvider } from './warm-providers';
import { metadataFolder } from './workspace-path';

export type Places = Record<'workspace' | 'plans' | 'sockets' | 'mirror' | 'binary' | 'settings', string>;

/** What a stage was asked for, and what it has set up. */
interface Site {
  toolchain: Toolchain;
  limits: Limits;
  snapshot: Snapshot;
  invocation: Invocation;
  mentionedIn?: string;
  inPlace?: string;
  reach?: Reach;
  host: Places;
  seen: Places;
  /** These two stand in for the jail's private folders, where there is no jail. */
  temporary: string;
  home: string;
  reattach?: string;
  warm: WarmProvider[];
  backend: BackendChoice;
  services?: OpenServices;
  suppliedModules: boolean;
  programs?: StandInPrograms;
  /** The plan file to show afterwards, in the same jail. */
  shownAfter?: string;
}

export function placesInJail({ engine }: Toolchain): Places {
  return {
    workspace: '/workspace',
    plans: '/planlab/plans',
    sockets: '/planlab/sockets',
    settings: '/planlab/cli.tfrc',
    mirror: '/planlab/mirror',
    binary: `/planlab/${engine}`,
  };
}

function mountsOf({ host, seen, inPlace, reach, warm, programs }: Site): Mount[] {
  const places = (Object.keys(host) as (keyof Places)[]).filter((place) => !inPlace || place !== 'workspace');
  return [
    ...(inPlace ? mountsInPlace(host.workspace, seen.workspace, reach) : []),
    ...places.map((place) => ({
      from: host[place],
      to: seen[place],
      writable: place === 'workspace' || place === 'plans',
    })),
    ...warm.map(({ folder, folderInJail }) => ({ from: folder, to: folderInJail })),
    ...(programs ? [programs.mount] : []),
  ];
}

/** This is `path.cwd`. People start Terraform in their root module, and their code takes names from it. */
function startingFolder({ inPlace, reach, snapshot, invocation }: Site): string {
  if (inPlace) return reach?.own ?? '';
  const { chdir = '' } = invocation;
  const isThere = [...snapshot.files.keys()].some((name) => name.startsWith(`${chdir}/`));
  return snapshot.cloud.playground && isThere ? chdir : '';
}

export function launchOf(site: Site, typedArgs: string[], stepEnv: Record<string, string> = {}): Launch {
  const { toolchain, limits, seen, backend, services, suppliedModules } = site;
  const { chdir, env: learnerEnv } = site.invocation;
  const ownArgs = initArguments(typedArgs, {
    backendSetAside: backend.setAside !== undefined,
    wasElsewhere: backend.wasElsewhere,
    suppliedModules,
    mirror: seen.mirror,
  });
  const start = startingFolder(site);
  const onwards = path.posix.relative(`/${start}`, `/${chdir ?? ''}`);
  const args = onwards ? [`-chdir=${onwards}`, ...ownArgs] : ownArgs;
  const env = {
    ...(site.programs && { PATH: site.programs.path }),
    ...learnerEnv,
    ...stepEnv,
    ...services?.env,
    ...terraformEnvironment({
      subcommand: readArguments(typedArgs).subcommand,
      sourceText: site.mentionedIn,
      limits,
      settingsFile: seen.settings,
      running: {
        ...jsonObjectSchema.parse(JSON.parse(site.reattach ?? '{}')),
        ...Object.fromEntries(site.warm.map(({ name, reattach }) => [`hashicorp/${name}`, reattach])),
      },
    }),
  };
  const launch = { program: seen.binary, args, env, cwd: path.join(seen.workspace, start) };
  if (toolchain.jail.available) {
    const whole = site.shownAfter ? thenShow(launch, onwards, site.shownAfter) : launch;
    if (!services) return inJail(toolchain.jail, limits, mountsOf(site), whole);
    const relay = bridged(launch, services.socket, services.ports);
    return inJail(
      toolchain.jail,
      limits,
      [...relay.mounts, ...services.mounts, ...mountsOf(site)],
      relay.launch,
    );
  }

  // `pathexpand` shows the home folder, so it must not move between runs either.
  const home = site.inPlace ? path.join(site.host.workspace, start, metadataFolder) : site.home;
  return { ...launch, jailed: false, env: { ...env, ...unjailedEnvironment(home, site.temporary) } };
}
