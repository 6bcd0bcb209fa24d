import type { ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import path from 'node:path';
import type { JsonObject } from '../contract';
import { inJail, type Toolchain } from '../toolchain';
import type { Limits } from './limits';
import { removeFolder, type Scratch } from './scratch';
import { start } from './supervise';

/** Providers that touch no files, and so can run outside the learner's jail. `local` cannot. */
export const warmable = ['tls', 'random', 'null'];

const idleMilliseconds = 5 * 60_000;
const startMilliseconds = 10_000;

export interface WarmProvider {
  name: string;
  /** The folder that holds its socket, and where that folder belongs in a jail. */
  folder: string;
  folderInJail: string;
  /** Its entry in TF_REATTACH_PROVIDERS. */
  reattach: JsonObject;
  child: ChildProcess;
  idleTimer?: NodeJS.Timeout;
}

/**
 * Keeps real providers running between runs, each in a jail of its own. Terraform would otherwise hash a
 * provider once and start it three times for every plan. A process serves one run at a time.
 */
export class WarmProviders {
  private readonly idle = new Set<WarmProvider>();
  private readonly alive = new Map<ChildProcess, Promise<void>>();

  constructor(
    private readonly toolchain: Toolchain,
    private readonly limits: Limits,
    private readonly scratch: Scratch,
  ) {}

  /** Undefined means that Terraform should start the provider in its usual way. */
  async lease(name: string): Promise<WarmProvider | undefined> {
    const provider = [...this.idle].findLast((candidate) => candidate.name === name);
    if (!provider) return this.launch(name);
    this.idle.delete(provider);
    clearTimeout(provider.idleTimer);
    return this.alive.has(provider.child) ? provider : this.lease(name);
  }

  /** After a run that was cut short, the provider may still be working, so it is not used again. */
  release(provider: WarmProvider, reusable: boolean): void {
    const retire = (): void => {
      this.idle.delete(provider);
      provider.child.kill('SIGKILL');
    };
    if (!reusable) return retire();
    this.idle.add(provider);
    provider.idleTimer = setTimeout(retire, idleMilliseconds).unref();
  }

  async close(): Promise<void> {
    for (const child of this.alive.keys()) {
      child.ref();
      child.kill('SIGKILL');
    }
    await Promise.all(this.alive.values());
  }

  private async launch(name: string): Promise<WarmProvider | undefined> {
    const { jail, providers } = this.toolchain;
    const binary = providers.find((provider) => provider.name === name)?.binary;
    if (!jail.available || binary === undefined) return undefined;

    const folder = this.scratch.newFolder();
    const folderInJail = `/planlab/providers/${name}`;
    const program = `/planlab/${path.basename(binary)}`;
    const mounts = [
      { from: binary, to: program },
      { from: folder, to: folderInJail, writable: true },
    ];
    const env = {
      // The handshake that Terraform gives every provider. It is public, and guards only against a run by mistake.
      TF_PLUGIN_MAGIC_COOKIE: 'd602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2',
      PLUGIN_PROTOCOL_VERSIONS: '5,6',
      PLUGIN_UNIX_SOCKET_DIR: folderInJail,
      TF_LOG_SDK: 'off',
      [`TF_LOG_PROVIDER_${name.toUpperCase()}`]: 'off',
    };
    const child = start(inJail(jail, this.limits, mounts, { program, args: [], env }), [
      'ignore',
      'pipe',
      'ignore',
    ]);
    const ended = new Promise<void>((resolve) =>
      child.on('exit', () => resolve()).on('error', () => resolve()),
    ).then(() => {
      this.alive.delete(child);
      removeFolder(folder);
    });
    this.alive.set(child, ended);

    const timer = setTimeout(() => child.kill('SIGKILL'), startMilliseconds);
    const greeting = new Promise<string>((resolve) =>
      child.stdout?.on('data', (chunk: Buffer) => resolve(chunk.toString())),
    );
    const [, protocol, socket] =
      /^1\|(\d)\|unix\|([^|]+)\|grpc/.exec((await Promise.race([greeting, ended])) ?? '') ?? [];
    clearTimeout(timer);
    if (socket === undefined) {
      child.kill('SIGKILL');
      return undefined;
    }
    child.unref();
    for (const pipe of child.stdio) (pipe as Socket | null)?.unref();
    const address = { Network: 'unix', String: socket };
    // `Test` tells Terraform to leave the process running when it has finished with it.
    const reattach = {
      Protocol: 'grpc',
      ProtocolVersion: Number(protocol),
      Pid: 1,
      Test: true,
      Addr: address,
    };
    return { name, folder, folderInJail, reattach, child };
  }
}
