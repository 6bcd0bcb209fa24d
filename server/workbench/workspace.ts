/** A row, as it stood when it was read. `lab` and `task` are null in a playground. */
export interface Workspace {
  id: string;
  learner: string;
  lab: string | null;
  task: string | null;
  title: string;
  /** The id of its current snapshot. */
  head: string;
  revision: number;
  updatedAt: number;
}
