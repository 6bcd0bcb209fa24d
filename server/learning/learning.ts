import type { Engine } from '../engine';
import type { Store } from '../store';
import type { Announcements, Workbench } from '../workbench';
import { Answers } from './answers';
import { Curriculum } from './curriculum';
import { Progress } from './progress';
import { Tasks } from './tasks';
import { LearningTransfer } from './transfer';

export interface Learning {
  curriculum: Curriculum;
  progress: Progress;
  answers: Answers;
  tasks: Tasks;
  transfer: LearningTransfer;
}

export function createLearning(
  labFolders: string[],
  parts: { store: Store; engine: Engine; workbench: Workbench; announcements: Announcements },
): Learning {
  const { store, engine, announcements } = parts;
  const curriculum = new Curriculum(labFolders, engine, announcements);
  const progress = new Progress(store.database, announcements);
  const answers = new Answers(store, engine, curriculum, announcements);
  return {
    curriculum,
    progress,
    answers,
    tasks: new Tasks({ ...parts, curriculum, progress, answers }),
    transfer: new LearningTransfer(store, progress, announcements),
  };
}
