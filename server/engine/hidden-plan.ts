import { lstatSync, readFileSync, writeFileSync } from 'node:fs';
import type { Ending } from './supervise';

/** What a hidden plan needs of its stage. */
interface Site {
  /** The file, as this process and as Terraform see it. */
  host: string;
  seen: string;
  show(planFile: string, settings?: string): Promise<Ending>;
  startAhead(start: (settings: string) => Promise<Ending>): Promise<(() => Promise<Ending>) | undefined>;
  /** Whether the plan's own jail can show it too, and should. */
  mayChain(): boolean;
}

/** The plan file that a stage keeps out of the learner's sight, and the quickest way to its JSON. */
export class HiddenPlan {
  private releaseShow?: () => Promise<Ending>;
  private isChained = false;
  private shown?: string;

  constructor(private readonly site: Site) {}

  /** As Terraform sees it. */
  get path(): string {
    return this.site.seen;
  }

  read(): Buffer | undefined {
    const { host } = this.site;
    return lstatSync(host, { throwIfNoEntry: false })?.isFile() ? readFileSync(host) : undefined;
  }

  write(content: Buffer): void {
    writeFileSync(this.site.host, content, { flag: 'wx' });
  }

  /** Call it before the plan. If no core is free, that plan's jail will do for `showJson` too. */
  chainShow(): boolean {
    return (this.isChained = this.site.mayChain());
  }

  /** Call it as the plan starts. If a core is free, `showJson` is given a head start on it. */
  async expectShow(): Promise<boolean> {
    this.releaseShow = await this.site.startAhead((settings) => this.site.show(this.path, settings));
    return this.releaseShow !== undefined;
  }

  /** Whether the step with these arguments is to show the plan in its own jail. */
  isShownBy(args: string[]): boolean {
    return this.isChained && args[0] === 'plan';
  }

  /** Call it after every step, with the JSON that the step showed, if any. */
  keepShown(json: string | undefined): void {
    this.shown = json;
  }

  async showJson(): Promise<Ending> {
    if (this.shown !== undefined)
      return { exitCode: 0, stdout: this.shown, stderr: '', interrupted: false, killed: false };
    return this.letShowGo() ?? this.site.show(this.path);
  }

  /** With no plan to read, a show that was held ends at once. */
  async close(): Promise<void> {
    await this.letShowGo()?.catch(() => {});
  }

  private letShowGo(): Promise<Ending> | undefined {
    const release = this.releaseShow;
    this.releaseShow = undefined;
    return release?.();
  }
}
