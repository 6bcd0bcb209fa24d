import type { MessagePort } from 'node:worker_threads';
import type { NewRehearsalRequest, RehearsalReport } from '../../contract';
import type { PackedSnapshot } from '../../engine';
import type { Trial } from '../runner';

/** The thread asks for each run of Terraform through `port`, and is answered there. */
export interface Task {
  request: NewRehearsalRequest;
  registry: string;
  port: MessagePort;
}

export interface RunWanted {
  snapshot: PackedSnapshot;
  root: string;
  args: string[];
}

export type RunDone = (Omit<Trial, 'snapshot'> & { snapshot: PackedSnapshot }) | { abandoned: true };

/** An error loses its class between threads, so bad input comes back as a value. */
export type Done =
  { snapshot: PackedSnapshot; report: RehearsalReport; folder?: string } | { refused: string };
