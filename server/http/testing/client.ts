import { io, type Socket } from 'socket.io-client';
import { Agent, fetch } from 'undici';
import { expect, vi } from 'vitest';
import type {
  ClientEvents,
  FileView,
  RunView,
  SavedFile,
  ServerEvents,
  TaskState,
  Transcript,
} from '../../contract';

type TestSocket = Socket<ServerEvents, ClientEvents>;

export const patience = { timeout: 120_000, interval: 20 };

/** One browser: it keeps its cookies, and talks to the server over real HTTP and socket.io. */
export class TestClient {
  private readonly sockets: TestSocket[] = [];
  private readonly dispatcher: Agent;

  constructor(
    private readonly baseUrl: () => string,
    readonly headers: Record<string, string> = {},
    /** A certificate to trust. */
    private readonly ca?: Buffer,
  ) {
    this.dispatcher = new Agent({ connect: { ca } });
  }

  /** For a request that may fail. Paths are below /api. */
  async send(method: string, path: string, body?: unknown) {
    const response = await fetch(`${this.baseUrl()}/api${path}`, {
      method,
      dispatcher: this.dispatcher,
      headers: { ...this.headers, 'Content-Type': body instanceof Blob ? body.type : 'application/json' },
      body: body === undefined || body instanceof Blob ? body : JSON.stringify(body),
    });
    const cookies = response.headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
    if (cookies.length > 0) {
      const pairs = [...(this.headers.cookie?.split('; ') ?? []), ...cookies];
      this.headers.cookie = [...new Map(pairs.map((pair) => [pair.split('=')[0], pair])).values()].join('; ');
    }
    const bytes = Buffer.from(await response.arrayBuffer());
    const json = response.headers.get('Content-Type')?.includes('json')
      ? JSON.parse(bytes.toString())
      : undefined;
    return {
      status: response.status,
      headers: response.headers,
      body: json,
      bytes,
      message: json?.error?.message,
    };
  }

  /** For a request that must succeed. */
  async call<Reply>(method: string, path: string, body?: unknown): Promise<Reply> {
    const reply = await this.send(method, path, body);
    expect(reply.status, `${method} ${path}: ${reply.message}`).toBeLessThan(300);
    return reply.body;
  }

  get<Reply>(path: string) {
    return this.call<Reply>('GET', path);
  }

  post<Reply>(path: string, body: unknown = {}) {
    return this.call<Reply>('POST', path, body);
  }

  async connect(transport: 'websocket' | 'polling' = 'websocket'): Promise<TestSocket> {
    const socket: TestSocket = io(this.baseUrl(), {
      transports: [transport],
      ca: this.ca?.toString(),
      extraHeaders: this.headers,
      reconnection: false,
      forceNew: true,
    });
    this.sockets.push(socket);
    await new Promise<void>((resolve, reject) =>
      socket.once('connect', resolve).once('connect_error', reject),
    );
    return socket;
  }

  async openTask(lab: string, task: string) {
    const path = `/labs/${lab}/tasks/${task}`;
    const state = await this.post<TaskState>(`${path}/open`);
    return { path, state, tab: await this.watch(state.workspace.id) };
  }

  async watch(workspace: string) {
    const tab = new Tab(this, await this.connect(), workspace);
    await tab.watch();
    return tab;
  }

  close() {
    for (const socket of this.sockets) socket.close();
  }
}

/** A tab that shows one workspace, and builds its terminal from the socket alone. */
export class Tab {
  readonly path: string;
  readonly events: [name: string, event: unknown][] = [];
  transcript: Transcript = { runs: [], commands: [] };

  constructor(
    private readonly client: TestClient,
    readonly socket: TestSocket,
    readonly id: string,
  ) {
    this.path = `/workspaces/${id}`;
    socket.onAny((name, event) => this.events.push([name, event]));
    socket.on('run', (summary) => {
      const run = this.find(summary.id);
      if (run) Object.assign(run, summary);
      else this.transcript.runs.push({ ...summary, output: '' });
    });
    socket.on('output', ({ run, text }) => void (this.find(run)!.output += text));
  }

  watch() {
    return new Promise<void>((resolve, reject) => {
      this.socket.emit('watch', { workspace: this.id }, (reply) => {
        if (!reply.ok) return reject(new Error(reply.error.message));
        this.transcript = reply.value;
        resolve();
      });
    });
  }

  seen(name: keyof ServerEvents) {
    return this.events.filter(([candidate]) => candidate === name).map(([, event]) => event);
  }

  /** Types a line, and waits until the command ends or asks something. */
  async run(line: string): Promise<RunView> {
    const since = this.events.length;
    const { id } = await this.client.post<RunView>(`${this.path}/input`, { line });
    return this.settled(id, since);
  }

  async settled(id: number, since = 0): Promise<RunView> {
    const stopped = { id, status: expect.not.stringMatching(/queued|running/) };
    await vi.waitFor(
      () => expect(this.events.slice(since)).toContainEqual(['run', expect.objectContaining(stopped)]),
      patience,
    );
    return { ...this.find(id)! };
  }

  async printed(text: string) {
    await vi.waitFor(() => expect(this.transcript.runs.at(-1)?.output).toContain(text), patience);
  }

  read(path: string) {
    return this.client.get<FileView>(`${this.path}/file?path=${encodeURIComponent(path)}`);
  }

  create(path: string, content: string) {
    return this.client.call<SavedFile>('PUT', `${this.path}/file`, { path, content, baseVersion: null });
  }

  async edit(path: string, from: string, to: string) {
    const { content, version: baseVersion } = await this.read(path);
    expect(content).toContain(from);
    const body = { path, content: content!.replace(from, to), baseVersion };
    return this.client.call<SavedFile>('PUT', `${this.path}/file`, body);
  }

  private find(id: number) {
    return this.transcript.runs.find((run) => run.id === id);
  }
}
