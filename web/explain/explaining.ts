import { messageOf, type PlanView } from '../../server/contract';
import { headline, isSourceFile } from '../../server/plan';
import type { NamedFile } from '../ui/named-files';
import { Store, useStore } from '../ui/store';
import { announce } from '../ui/toast';
import { mergeConfiguration, sortFiles } from './chosen-files';
import { explainInWorker } from './explain-in-worker';

interface Explaining {
  plans: NamedFile[];
  configuration: NamedFile[];
  /** The other files of the chosen folders, such as templates, which only a rehearsal reads. */
  companions: NamedFile[];
  /** A state file, which has nothing to explain but can be rehearsed. */
  state?: NamedFile;
  shown?: { names: string[]; view: PlanView };
  error?: string;
  busy?: boolean;
  /** Goes up with each choice of files, so that a slow answer to an earlier one is dropped. */
  turn: number;
}

type Code = Pick<Explaining, 'configuration' | 'companions'>;

// This outlives the page, so that Back finds the plan again. Plans hold secrets, so it is never stored.
const store = new Store<Explaining>({ plans: [], configuration: [], companions: [], turn: 0 });
const { get, set } = store;

export function useExplaining(): Explaining {
  return useStore(store);
}

/** The last result goes at once, so that it is never taken for that of the new files. */
function explain(plans: NamedFile[], code: Code, state?: NamedFile): void {
  const { configuration } = code;
  const chosen = { plans, ...code, state, turn: get().turn + 1 };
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

function withCode(files: NamedFile[]): Code {
  const { configuration, companions } = sortFiles(files);
  const held = [...get().configuration, ...get().companions];
  const merged = mergeConfiguration(held, configuration.length > 0 ? [...configuration, ...companions] : []);
  return {
    configuration: merged.filter(([path]) => isSourceFile(path)),
    companions: merged.filter(([path]) => !isSourceFile(path)),
  };
}

export function startOver(): void {
  explain([], { configuration: [], companions: [] });
}

/** Nothing among these files is taken for a plan. */
export function addConfiguration(files: NamedFile[]): void {
  if (sortFiles(files).configuration.length === 0) set({ ...get(), error: 'That holds no .tf files.' });
  else explain(get().plans, withCode(files), get().state);
}

/** Files that were dropped, pasted or chosen. A plan or a state inside a folder counts only if there is no other. */
export function take(files: NamedFile[]): void {
  const { plans, stored, states, configuration } = sortFiles(files);
  const [code, held] = [withCode(files), get()];
  const looseState = states.find(([path]) => !path.includes('/'));
  if (plans.length > 0) return explain(plans, code);
  if (looseState) return explain([], code, looseState);
  if ((held.plans.length > 0 || held.state) && configuration.length > 0)
    return explain(held.plans, code, held.state);
  explain(stored, code, stored.length === 0 && states.length === 1 ? states[0] : undefined);
  if (stored.length + configuration.length === 0)
    set({ ...get(), error: 'That holds no plan and no .tf files.' });
}
