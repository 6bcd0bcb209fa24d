import { messageOf, type PlanView } from '../../server/contract';
import { headline } from '../../server/plan';
import type { NamedFile } from '../ui/named-files';
import { Store, useStore } from '../ui/store';
import { announce } from '../ui/toast';
import { mergeConfiguration, sortFiles } from './chosen-files';
import { explainInWorker } from './explain-in-worker';

interface Explaining {
  plans: NamedFile[];
  configuration: NamedFile[];
  shown?: { names: string[]; view: PlanView };
  error?: string;
  busy?: boolean;
  /** Goes up with each choice of files, so that a slow answer to an earlier one is dropped. */
  turn: number;
}

// This outlives the page, so that Back finds the plan again. Plans hold secrets, so it is never stored.
const store = new Store<Explaining>({ plans: [], configuration: [], turn: 0 });
const { get, set } = store;

export function useExplaining(): Explaining {
  return useStore(store);
}

/** The last result goes at once, so that it is never taken for that of the new files. */
function explain(plans: NamedFile[], configuration: NamedFile[]): void {
  const chosen = { plans, configuration, turn: get().turn + 1 };
  set({ ...chosen, busy: plans.length > 0 });
  if (plans.length === 0) return;
  explainInWorker({ plans, configuration }).then(
    (view) => {
      if (get().turn !== chosen.turn) return;
      set({ ...chosen, shown: { names: plans.map(([path]) => path), view } });
      announce(headline(view));
    },
    (error: unknown) => {
      if (get().turn === chosen.turn) set({ ...chosen, plans: [], error: messageOf(error) });
    },
  );
}

export function startOver(): void {
  explain([], []);
}

/** Nothing among these files is taken for a plan. */
export function addConfiguration(files: NamedFile[]): void {
  const { configuration } = sortFiles(files);
  if (configuration.length === 0) set({ ...get(), error: 'That holds no .tf files.' });
  else explain(get().plans, mergeConfiguration(get().configuration, configuration));
}

/** Files that were dropped, pasted or chosen. A plan inside a folder counts only if there is no other. */
export function take(files: NamedFile[]): void {
  const { plans, stored, configuration } = sortFiles(files);
  const merged = mergeConfiguration(get().configuration, configuration);
  if (plans.length > 0) return explain(plans, merged);
  if (get().plans.length > 0 && configuration.length > 0) return explain(get().plans, merged);
  explain(stored, merged);
  if (stored.length + configuration.length === 0)
    set({ ...get(), error: 'That holds no plan and no .tf files.' });
}
