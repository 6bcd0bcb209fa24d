import { type GuideLab, type GuideTask, type TaskLabel, UserError } from '../contract';
import { cellViews, type Course, type Lab, type Task } from '../course';

export interface Stop {
  label: TaskLabel;
  lab: Lab;
  task: Task;
}

export function keyOf({ lab, task }: { lab: string; task: string }): string {
  return `${lab}/${task}`;
}

export function keyOfTask(task: Task): string {
  return keyOf({ lab: task.lab, task: task.id });
}

/** A workshop's labs and tasks, in its own order. A lab that has left the course is passed over. */
export class Syllabus {
  readonly labs: Lab[];
  readonly stops: Stop[];

  constructor(course: Course, labIds: string[]) {
    this.labs = labIds.flatMap((id) => course.labs.find((lab) => lab.id === id) ?? []);
    this.stops = this.labs.flatMap((lab, labIndex) =>
      lab.tasks.map((task, index) => {
        const number = `${labIndex + 1}.${index + 1}`;
        const label = {
          key: keyOfTask(task),
          lab: lab.id,
          labTitle: lab.title,
          task: task.id,
          title: task.title,
          number,
        };
        return { label, lab, task };
      }),
    );
  }

  /** -1 for a task that is not in it. */
  position(key: string | null | undefined): number {
    return this.stops.findIndex(({ label }) => label.key === key);
  }

  find(key: string | null | undefined): Stop | undefined {
    return this.stops[this.position(key)];
  }

  get(key: string): Stop {
    const stop = this.find(key);
    if (!stop) throw new UserError(`The task "${key}" is not part of this workshop.`, 'not-found');
    return stop;
  }

  keysUpTo(key: string): string[] {
    return this.stops.slice(0, this.stops.indexOf(this.get(key)) + 1).map(({ label }) => label.key);
  }

  /** A room's limit or, if that task is not here, the nearest before it. A pace never opens by itself. */
  nearestLimit({ limit, labs }: { limit: string | null; labs: string[] }): string | null {
    if (limit === null || this.find(limit)) return limit;
    const earlier = labs.slice(
      0,
      Math.max(
        0,
        labs.findIndex((lab) => limit.startsWith(`${lab}/`)),
      ),
    );
    return (this.stops.findLast(({ lab }) => earlier.includes(lab.id)) ?? this.stops[0])?.label.key ?? null;
  }

  guide(): GuideLab[] {
    return this.labs.map((lab) => ({
      id: lab.id,
      title: lab.title,
      minutes: lab.minutes,
      notes: lab.facilitatorNotes ?? null,
      tasks: this.stops.filter((stop) => stop.lab === lab).map(guideTask),
    }));
  }
}

function guideTask({ label, task }: Stop): GuideTask {
  const cells = cellViews(task);
  return {
    ...label,
    polls: cells.flatMap((cell) =>
      cell.kind === 'predict' || cell.kind === 'question'
        ? { cell: cell.id, kind: cell.kind, prompt: cell.prompt }
        : [],
    ),
    events: cells.flatMap((cell) => (cell.kind === 'event' ? { cell: cell.id, title: cell.title } : [])),
  };
}
