import {
  type Dirent,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { attachSandbox } from '../cloud';
import { type Cloud, jsonObjectSchema, UserError } from '../contract';
import { inJail, type Launch, type Mount, type Toolchain } from '../toolchain';
import { readArguments } from './arguments';
import { findRemoteBackend, lockedAsRequired } from './configuration';
import { terraformEnvironment, unjailedEnvironment } from './environment';
import { restoreFileTimes } from './file-times';
import { type Allowance, exceeds, measure, writeFiles } from './file-tree';
import type { Files } from './files';
import { claimFixedFolder, type FixedFolder, mayNoticeItsFolder } from './fixed-folder';
import { mountsInPlace, type Reach, writableIn } from './folder-reach';
import { initArguments } from './init-arguments';
import type { Limits } from './limits';
import { LoanedFiles } from './loaned-files';
import { backendNotice } from './notices';
import { type Prepared, prepareWorkspace } from './own-code/prepare';
import { removeFolder, type Scratch } from './scratch';
import { type ServedProvider, servedProviders } from './served-providers';
import type { Snapshot } from './snapshot';
import { savedBackendType } from './state-location';
import { type Ending, supervise, type Supervision, wasCutShort } from './supervise';
import { typesNamedAnywhere } from './types-named';
import type { Invocation } from './types';
import { warmable, type WarmProvider, type WarmProviders } from './warm-providers';
import { isUnstored, metadataFolder, providersFolder } from './workspace-path';

export interface Machinery {
  toolchain: Toolchain;
  limits: Limits;
  scratch: Scratch;
  warmProviders?: WarmProviders;
  /** Whether `init` may fetch modules and providers. */
  mayFetch: boolean;
}

export interface StageOptions {
  snapshot: Snapshot;
  invocation: Invocation;
  /** Text that names every type in use, which lets the sandbox serve a smaller schema. */
  mentionedIn?: string;
  /** The plan file that the command is to read, in base64. */
  savedPlan?: string;
  /** A folder of the user's to work in. Without one, the snapshot is unpacked into a fresh folder. */
  inPlace?: string;
  /** What Terraform sees above that folder. The snapshot and the invocation then start at its top. */
  reach?: Reach;
  /** A person is at the keyboard, so there is no time limit. */
  attended?: boolean;
  /** Nobody typed the command, so nothing is fetched for it. */
  unasked?: boolean;
  say?: (notice: string) => void;
  signal?: AbortSignal;
}

export interface StepOptions extends Pick<Supervision, 'stdin' | 'onData' | 'signal'> {
  env?: Record<string, string>;
  outputBytes?: number;
}

type Place = 'workspace' | 'plans' | 'sockets' | 'mirror' | 'binary' | 'settings';

const providerlessCommands =
  /^(init|get|fmt|version|output|workspace.*|providers( lock| mirror)?|state (list|pull))$/;
const localBackend = { terraform: { backend: { local: {} } } };
const unlimited: Allowance = { workspaceBytes: Infinity, workspaceFiles: Infinity };

/** A folder, a jail and a sandbox cloud, set up for the one to three Terraform processes of a command. */
export class Stage {
  /** The `backend` or `cloud` block that is being overridden. */
  private remoteBackend?: string;
  private readonly root: string;
  private readonly host: Record<Place, string>;
  /** The same places, as Terraform sees them. */
  private readonly seen: Record<Place, string>;
  private deadline = Infinity;
  private loans?: LoanedFiles;
  private fixedFolder?: FixedFolder;
  private allowance: Allowance;
  private sandbox?: Awaited<ReturnType<typeof attachSandbox>>;
  private warm: WarmProvider[] = [];
  private cutShort = false;
  private prepared?: Prepared;
  private readonly providerProblems: string[] = [];

  constructor(
    private readonly machinery: Machinery,
    private readonly options: StageOptions,
  ) {
    const { toolchain, limits, scratch } = machinery;
    this.root = realpathSync(scratch.newFolder());
    this.host = {
      workspace: options.inPlace
        ? realpathSync(options.reach?.top ?? options.inPlace)
        : path.join(this.root, 'workspace'),
      plans: path.join(this.root, 'plans'),
      sockets: path.join(this.root, 's'),
      settings: path.join(this.root, 'cli.tfrc'),
      mirror: toolchain.mirror,
      binary: toolchain.binary,
    };
    this.seen = toolchain.jail.available
      ? {
          workspace: '/workspace',
          plans: '/planlab/plans',
          sockets: '/planlab/sockets',
          settings: '/planlab/cli.tfrc',
          mirror: '/planlab/mirror',
          binary: `/planlab/${toolchain.engine}`,
        }
      : this.host;
    this.allowance = limits;
  }

  get workspace(): string {
    return this.host.workspace;
  }

  /** Once this is open: why the command cannot work, such as a module that is not here. */
  get problems(): string[] {
    return [...(this.prepared?.problems ?? []), ...this.providerProblems];
  }

  /** Where Terraform can keep a plan file out of the learner's sight. */
  get hiddenPlan(): string {
    return `${this.seen.plans}/tfplan`;
  }

  async open(): Promise<void> {
    const { toolchain, limits, warmProviders } = this.machinery;
    const {
      snapshot,
      invocation,
      inPlace,
      mentionedIn,
      attended,
      unasked,
      say = () => {},
      signal,
    } = this.options;
    const { subcommand } = readArguments(invocation.args);
    const folder = invocation.chdir ?? '';
    this.remoteBackend = await findRemoteBackend(snapshot.files, folder);

    // The console's expressions arrive on its input, so they could be anything.
    const otherText = subcommand === 'console' ? undefined : mentionedIn;
    if (!toolchain.jail.available && !inPlace && mayNoticeItsFolder(snapshot.files, otherText)) {
      this.fixedFolder = await claimFixedFolder(signal);
      if (this.fixedFolder) this.host.workspace = path.join(this.fixedFolder.path, 'workspace');
    }

    mkdirSync(this.host.plans);
    mkdirSync(this.host.sockets);
    const mirror = JSON.stringify(this.seen.mirror);
    writeFileSync(
      this.host.settings,
      `provider_installation {\n  filesystem_mirror {\n    path = ${mirror}\n  }\n}\n`,
    );
    if (inPlace) {
      mkdirSync(path.join(inPlace, metadataFolder), { recursive: true });
      // The user's folder may be large already, so the limit is on what a run adds.
      const used = this.measureWorkspace(unlimited);
      this.allowance = {
        workspaceBytes: used.workspaceBytes + limits.workspaceBytes,
        workspaceFiles: used.workspaceFiles + limits.workspaceFiles,
      };
    } else {
      writeFiles(this.workspace, snapshot.files);
      await restoreFileTimes(this.workspace, snapshot);
    }
    this.loans = new LoanedFiles(this.workspace);
    const { files } = (this.prepared = await prepareWorkspace(snapshot, invocation, this.loans, {
      toolchain,
      fetching: !this.machinery.mayFetch ? 'allowed-only' : unasked ? 'cached-only' : 'on-demand',
      signal,
      say,
    }));
    if (!attended) this.deadline = performance.now() + limits.seconds * 1000;
    if (subcommand !== 'init') this.loans.linkProviders(folder, this.seen.mirror);
    if (this.remoteBackend && subcommand !== 'fmt') this.loans.override(folder, 'backend', localBackend);
    if (this.remoteBackend && subcommand === 'init') say(backendNotice(this.remoteBackend));

    // `init` must meet the real providers itself, or it would leave them out of the lock file.
    const wanted = !warmProviders || providerlessCommands.test(subcommand) ? [] : warmable;
    const locked = await lockedAsRequired(files, folder, toolchain, wanted);
    const leased = await Promise.all(locked.map(async (name) => warmProviders?.lease(name)));
    this.warm = leased.filter((provider) => provider !== undefined);
    this.sandbox = await attachSandbox(snapshot.cloud, this.host.sockets, {
      mentionedIn: mentionedIn ?? typesNamedAnywhere(files, invocation.args, this.options.savedPlan),
      providers: await this.chooseProviders(files, folder, subcommand),
      socketDirInJail: toolchain.jail.available ? this.seen.sockets : undefined,
    });
  }

  async terraform(args: string[], step: StepOptions = {}): Promise<Ending> {
    const { limits } = this.machinery;
    const ending = await supervise(this.launchOf(args, step.env), {
      limits: { ...limits, outputBytes: step.outputBytes ?? limits.outputBytes },
      deadline: this.deadline,
      isOverSize: () => this.isOverSize(),
      stopGently: this.options.inPlace !== undefined,
      signal: AbortSignal.any([this.options.signal, step.signal].filter((signal) => signal !== undefined)),
      stdin: step.stdin,
      onData: step.onData,
    });
    this.cutShort ||= wasCutShort(ending);
    return ending;
  }

  /** The plan's JSON. That is not for the terminal, so it may be larger than the output limit. */
  showJson(planFile: string): Promise<Ending> {
    const env = { TF_LOG: '', TF_LOG_CORE: '', TF_LOG_PROVIDER: '' };
    return this.terraform(['show', '-json', planFile], {
      env,
      outputBytes: this.machinery.limits.outputBytes * 8,
    });
  }

  readHiddenPlan(): Buffer | undefined {
    const file = path.join(this.host.plans, 'tfplan');
    return lstatSync(file, { throwIfNoEntry: false })?.isFile() ? readFileSync(file) : undefined;
  }

  writeHiddenPlan(content: Buffer): void {
    writeFileSync(path.join(this.host.plans, 'tfplan'), content, { flag: 'wx' });
  }

  /** Ends the run, leaving only the learner's files in the workspace. Returns the cloud as it now is. */
  async finish(): Promise<Cloud> {
    const { sandbox } = this;
    this.sandbox = undefined;
    for (const provider of this.warm.splice(0))
      this.machinery.warmProviders?.release(provider, !this.cutShort);
    const cloud = (await sandbox?.close()) ?? this.options.snapshot.cloud;
    this.loans?.takeBack();
    return cloud;
  }

  async dispose(): Promise<void> {
    try {
      await this.finish();
    } finally {
      this.fixedFolder?.release();
      removeFolder(this.root);
    }
  }

  private async chooseProviders(files: Files, folder: string, subcommand: string): Promise<ServedProvider[]> {
    if (subcommand === 'fmt') return [];
    try {
      const served = await servedProviders(files, folder);
      for (const { notice } of served) if (notice && subcommand === 'init') this.options.say?.(notice);
      return served;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.providerProblems.push(error.message);
      return [];
    }
  }

  /** Where it cannot make links, as is usual on Windows, `init` copies each provider into the workspace. */
  private isCopiedProvider(relative: string, entry: Dirent): boolean {
    const installed = path.join(this.options.invocation.chdir ?? '', providersFolder);
    const inMirror = path.relative(installed, relative);
    return entry.isFile() && !inMirror.startsWith('..') && existsSync(path.join(this.host.mirror, inMirror));
  }

  private measureWorkspace(allowance: Allowance): Allowance {
    const skip = this.options.inPlace ? isUnstored : this.isCopiedProvider.bind(this);
    return writableIn(this.options.reach)
      .map((folder) => measure(path.join(this.workspace, folder), allowance, skip))
      .reduce((sum, one) => ({
        workspaceBytes: sum.workspaceBytes + one.workspaceBytes,
        workspaceFiles: sum.workspaceFiles + one.workspaceFiles,
      }));
  }

  private isOverSize(): boolean {
    return (
      exceeds(this.measureWorkspace(this.allowance), this.allowance) ||
      exceeds(
        measure(this.host.plans, this.machinery.limits, () => false),
        this.machinery.limits,
      )
    );
  }

  private mounts(): Mount[] {
    const { inPlace, reach } = this.options;
    const places = (Object.keys(this.host) as Place[]).filter((place) => !inPlace || place !== 'workspace');
    return [
      ...(inPlace ? mountsInPlace(this.workspace, this.seen.workspace, reach) : []),
      ...places.map((place) => ({
        from: this.host[place],
        to: this.seen[place],
        writable: place === 'workspace' || place === 'plans',
      })),
      ...this.warm.map(({ folder, folderInJail }) => ({ from: folder, to: folderInJail })),
    ];
  }

  /** This is `path.cwd`. People start Terraform in their root module, and their code takes names from it. */
  private startingFolder(): string {
    const { inPlace, reach, snapshot, invocation } = this.options;
    if (inPlace) return reach?.own ?? '';
    const { chdir = '' } = invocation;
    const isThere = [...snapshot.files.keys()].some((name) => name.startsWith(`${chdir}/`));
    return snapshot.cloud.playground && isThere ? chdir : '';
  }

  private launchOf(typedArgs: string[], stepEnv: Record<string, string> = {}): Launch {
    const { toolchain, limits } = this.machinery;
    const { chdir, env: learnerEnv } = this.options.invocation;
    const ownArgs = initArguments(typedArgs, {
      backendSetAside: this.remoteBackend !== undefined,
      wasRemote: savedBackendType(this.options.snapshot.files, chdir) !== 'local',
      suppliedModules: this.prepared?.suppliedModules ?? false,
    });
    const start = this.startingFolder();
    const onwards = path.posix.relative(`/${start}`, `/${chdir ?? ''}`);
    const args = onwards ? [`-chdir=${onwards}`, ...ownArgs] : ownArgs;
    const env = {
      ...learnerEnv,
      ...stepEnv,
      ...terraformEnvironment({
        subcommand: readArguments(typedArgs).subcommand,
        sourceText: this.options.mentionedIn,
        limits,
        settingsFile: this.seen.settings,
        running: {
          ...jsonObjectSchema.parse(JSON.parse(this.sandbox?.reattach ?? '{}')),
          ...Object.fromEntries(this.warm.map(({ name, reattach }) => [`hashicorp/${name}`, reattach])),
        },
      }),
    };
    const launch = { program: this.seen.binary, args, env, cwd: path.join(this.seen.workspace, start) };
    if (toolchain.jail.available) return inJail(toolchain.jail, limits, this.mounts(), launch);

    // `pathexpand` shows the home folder, so it must not move between runs either.
    const home = this.options.inPlace
      ? path.join(this.workspace, start, metadataFolder)
      : (this.fixedFolder?.path ?? this.root);
    return { ...launch, jailed: false, env: { ...env, ...unjailedEnvironment(home, this.root) } };
  }
}
