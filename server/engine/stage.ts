import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { attachSandbox, type Keeper } from '../cloud';
import { type Cloud, UserError } from '../contract';
import type { Toolchain } from '../toolchain';
import { readArguments } from './arguments';
import { type BackendChoice, chooseBackend } from './backends/choose-backend';
import { openServices, type OpenServices, serviceOptions } from './backends/open-services';
import { serviceNeeds } from './backends/service-access';
import type { ServedProvider } from './choose-pack';
import { lockedAsRequired } from './configuration';
import { mayStartPrograms } from './environment';
import { restoreFileTimes } from './file-times';
import { writeFiles } from './file-tree';
import type { Files } from './files';
import { claimFixedFolder, type FixedFolder, mayNoticeItsFolder } from './fixed-folder';
import type { Reach } from './folder-reach';
import { holdAtPipe, takePipe } from './head-start';
import { HiddenPlan } from './hidden-plan';
import { launchOf, type Places, placesInJail } from './launch';
import type { Limits } from './limits';
import { LoanedFiles } from './loaned-files';
import type { BroughtModules } from './own-code/brought';
import { type Prepared, prepareWorkspace } from './own-code/prepare';
import {
  standInNotices,
  type StandInPrograms,
  standInPrograms,
  startsPrograms,
} from './own-code/stand-in-programs';
import { fetchingFor } from './own-code/supplies';
import { removeFolder, type Scratch } from './scratch';
import { noticesFor, servedProviders } from './served-providers';
import { sizeCheck } from './size-check';
import type { Snapshot } from './snapshot';
import { remoteStateFiles } from './state';
import { type Ending, supervise, type Supervision, wasCutShort } from './supervise';
import { typesNamedAnywhere } from './types-named';
import type { Invocation } from './types';
import { warmable, type WarmProvider, type WarmProviders } from './warm-providers';
import { metadataFolder } from './workspace-path';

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
  /** Where that folder's remote states and locks are kept meanwhile. */
  keeper?: Keeper;
  /** What Terraform sees above that folder. The snapshot and the invocation then start at its top. */
  reach?: Reach;
  /** A person is at the keyboard, so there is no time limit. */
  attended?: boolean;
  /** Nobody typed the command, so nothing is fetched for it. */
  unasked?: boolean;
  /** On a worker, the modules that the server gathered for this `init`. */
  brought?: BroughtModules;
  say?: (notice: string) => void;
  signal?: AbortSignal;
}

export interface StepOptions extends Pick<Supervision, 'stdin' | 'onData' | 'signal'> {
  env?: Record<string, string>;
  outputBytes?: number;
  /** It reads no state, so it is spared the way to the services. */
  offline?: boolean;
  /** Stands in for the settings file. */
  settings?: string;
}

const providerlessCommands =
  /^(init|get|fmt|version|output|workspace.*|providers( lock| mirror)?|state (list|pull))$/;
const cores = availableParallelism();
const openStages = new Set<Stage>();
const localBackend = { terraform: { backend: { local: {} } } };

function isCoreFree(): boolean {
  return openStages.size * 2 <= cores;
}

/** A folder, a jail and a sandbox cloud, set up for the one to three Terraform processes of a command. */
export class Stage {
  readonly hiddenPlan: HiddenPlan;
  private backend: BackendChoice = { served: [], wasElsewhere: false };
  private services?: OpenServices;
  private readonly root: string;
  private readonly host: Places;
  /** The same places, as Terraform sees them. */
  private readonly seen: Places;
  private deadline = Infinity;
  private loans?: LoanedFiles;
  private fixedFolder?: FixedFolder;
  private isOverSize = (): boolean => false;
  private sandbox?: Awaited<ReturnType<typeof attachSandbox>>;
  private warm: WarmProvider[] = [];
  private cutShort = false;
  private prepared?: Prepared;
  private programs?: StandInPrograms;
  private readonly providerProblems: string[] = [];

  constructor(
    private readonly machinery: Machinery,
    private readonly options: StageOptions,
  ) {
    const { toolchain, scratch } = machinery;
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
    this.seen = toolchain.jail.available ? placesInJail(toolchain) : this.host;
    this.hiddenPlan = new HiddenPlan({
      host: path.join(this.host.plans, 'tfplan'),
      seen: `${this.seen.plans}/tfplan`,
      show: (planFile, settings) => this.startShow(planFile, settings),
      startAhead: (start) => this.startAhead(start),
      // A shell drops variables whose names it cannot spell.
      mayChain: () =>
        Object.keys(options.invocation.env ?? {}).length === 0 &&
        this.plansQuietly &&
        toolchain.jail.available &&
        !isCoreFree(),
    });
  }

  get workspace(): string {
    return this.host.workspace;
  }

  /** Once this is open: why the command cannot work, such as a module that is not here. */
  get problems(): string[] {
    return [...(this.prepared?.problems ?? []), ...this.providerProblems];
  }

  /** What was done in place of programs that the code started. */
  get standInNotices(): string[] {
    return this.programs ? standInNotices(this.host.plans) : [];
  }

  /** Whether the state is kept by a service of the cloud. */
  get hasRemoteState(): boolean {
    return this.backend.served.length > 0;
  }

  /** Whether a plan here starts no program of the learner's, and calls no service of the cloud. */
  get plansQuietly(): boolean {
    return !this.services && !mayStartPrograms({ subcommand: 'plan', sourceText: this.options.mentionedIn });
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
    openStages.add(this);
    const { subcommand } = readArguments(invocation.args);
    const folder = invocation.chdir ?? '';
    this.backend = await chooseBackend(snapshot, invocation, toolchain.jail.available);
    const { setAside, served } = this.backend;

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
    } else {
      writeFiles(this.workspace, snapshot.files);
      await restoreFileTimes(this.workspace, snapshot);
    }
    this.isOverSize = sizeCheck(this.host, limits, this.options);
    this.loans = new LoanedFiles(this.workspace);
    const { files } = (this.prepared = await prepareWorkspace(snapshot, invocation, this.loans, {
      toolchain,
      fetching: fetchingFor(this.machinery.mayFetch, unasked),
      brought: this.options.brought,
      signal,
      say,
    }));
    // In a folder of the user's, a real apply could later deploy what was built without its packages.
    if (snapshot.cloud.playground && toolchain.jail.available && !inPlace && startsPrograms(mentionedIn))
      this.programs = standInPrograms(this.machinery.scratch, this.seen.plans);
    if (!attended) this.deadline = performance.now() + limits.seconds * 1000;
    if (subcommand !== 'init') this.loans.linkProviders(folder, this.seen.mirror);
    if (setAside && subcommand !== 'fmt') this.loans.override(folder, 'backend', localBackend);
    if (setAside && subcommand === 'init') say(setAside);

    // `init` must meet the real providers itself, or it would leave them out of the lock file.
    const wanted = !warmProviders || providerlessCommands.test(subcommand) ? [] : warmable;
    const locked = await lockedAsRequired(files, folder, toolchain, wanted);
    const leased = await Promise.all(locked.map(async (name) => warmProviders?.lease(name)));
    this.warm = leased.filter((provider) => provider !== undefined);
    const needs =
      serviceNeeds({ ...snapshot, files }, subcommand, served, toolchain.registry) ??
      (this.prepared.needsServices ? { registries: new Map() } : undefined);
    const site = { host: this.host, seen: this.seen, isJailed: toolchain.jail.available };
    const named = mentionedIn ?? typesNamedAnywhere(files, invocation.args, this.options.savedPlan);
    // A remote state can hold types and providers that the code no longer names.
    const states = served.length > 0 ? remoteStateFiles(snapshot) : [];
    this.sandbox = await attachSandbox(snapshot.cloud, this.host.sockets, {
      mentionedIn: [named, ...states.map(([, content]) => content)].join('\n'),
      providers: await this.chooseProviders(
        states.length > 0 ? new Map([...files, ...states]) : files,
        folder,
        subcommand,
      ),
      socketDirInJail: site.isJailed ? this.seen.sockets : undefined,
      services: needs && { ...serviceOptions(needs, site), keeper: this.options.keeper },
    });
    this.services = needs && openServices(needs, site, this.sandbox.services);
  }

  async terraform(args: string[], step: StepOptions = {}): Promise<Ending> {
    const { limits } = this.machinery;
    const isChained = this.hiddenPlan.isShownBy(args);
    const site = {
      host: { ...this.host, settings: step.settings ?? this.host.settings },
      seen: this.seen,
      temporary: this.root,
      home: this.fixedFolder?.path ?? this.root,
      reattach: this.sandbox?.reattach,
      warm: this.warm,
      backend: this.backend,
      services: step.offline ? undefined : this.services,
      suppliedModules: this.prepared?.suppliedModules ?? false,
      programs: this.programs,
      shownAfter: isChained ? this.hiddenPlan.path : undefined,
    };
    const launch = launchOf({ ...this.machinery, ...this.options, ...site }, args, step.env);
    const { shown, ...ending } = await supervise(launch, {
      limits: { ...limits, outputBytes: step.outputBytes ?? limits.outputBytes },
      deadline: this.deadline,
      isOverSize: this.isOverSize,
      stopGently: this.options.inPlace !== undefined,
      signal: AbortSignal.any([this.options.signal, step.signal].filter((signal) => signal !== undefined)),
      stdin: step.stdin,
      onData: step.onData,
      shownBytes: isChained ? this.jsonBytes : undefined,
    });
    this.hiddenPlan.keepShown(shown);
    this.cutShort ||= wasCutShort(ending);
    return ending;
  }

  showJson(planFile: string): Promise<Ending> {
    return planFile === this.hiddenPlan.path ? this.hiddenPlan.showJson() : this.startShow(planFile);
  }

  /** If a core is free, starts a step with the given `settings`, and holds it. The result must be called. */
  async startAhead(
    start: (settings: string) => Promise<Ending>,
  ): Promise<(() => Promise<Ending>) | undefined> {
    const { scratch, toolchain } = this.machinery;
    const pipe = toolchain.jail.available && isCoreFree() && (await takePipe(scratch));
    return pipe && openStages.has(this) ? holdAtPipe(scratch, pipe, () => start(pipe)) : undefined;
  }

  /** Ends the run, leaving only the learner's files in the workspace. Returns the cloud as it now is. */
  async finish(): Promise<Cloud> {
    await this.hiddenPlan.close();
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
      openStages.delete(this);
      this.fixedFolder?.release();
      removeFolder(this.root);
    }
  }

  /** A plan's JSON is not for the terminal, so it may be larger than the output limit. */
  private get jsonBytes(): number {
    return this.machinery.limits.outputBytes * 8;
  }

  private startShow(planFile: string, settings?: string): Promise<Ending> {
    return this.terraform(['show', '-json', planFile], {
      env: { TF_LOG: '', TF_LOG_CORE: '', TF_LOG_PROVIDER: '' },
      offline: true,
      outputBytes: this.jsonBytes,
      settings,
    });
  }

  private async chooseProviders(files: Files, folder: string, subcommand: string): Promise<ServedProvider[]> {
    if (subcommand === 'fmt') return [];
    try {
      const served = await servedProviders(files, folder, this.options.snapshot.cloud);
      for (const notice of noticesFor(served, subcommand)) this.options.say?.(notice);
      return served;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.providerProblems.push(error.message);
      return [];
    }
  }
}
