import {
  commandOf,
  findTask,
  firstSolution,
  isCommandStep,
  isFileStep,
  loadCourse,
  stepsOf,
  type Task,
} from '../course';
import { bundledLabsFolder } from '../paths';
import type { Client } from './client';
import { pathOfTask, type PlanTiming, Tab } from './tab';

const course = loadCourse([bundledLabsFolder]);

export const coreLabs = ['subnet-cidr', 'tls-key-replacement', 'ecs-rename', 'data-source-drift'];
export const coreTasks = course.labs.filter(({ id }) => coreLabs.includes(id)).flatMap(({ tasks }) => tasks);

export const subnetTask = findTask(course, 'subnet-cidr', 'move-the-range');
export const renumber = { edit: 'main.tf', from: '10.0.1.0/24', to: '10.0.2.0/24' };

export const tlsTask = findTask(course, 'tls-key-replacement', 'rotate-one-key');
/** It replaces one key, with its request, its certificate and that certificate's file. */
export const tlsPlan = { line: commandOf({ cell: 'quoted' }, tlsTask), replaced: 4 };

/** The subnet lab's first task, with the range changed and ready to plan. */
export async function openSubnet(client: Client): Promise<Tab> {
  const tab = await Tab.open(client, subnetTask);
  await tab.edit(renumber);
  return tab;
}

/** Live plans are off until this is done. */
export async function answerPredictions(client: Client, task: Task): Promise<void> {
  for (const cell of Object.keys(task.predictions))
    await client.api('POST', `${pathOfTask(task)}/predictions/${cell}`, { choices: [0] });
}

export function planSubnet(tab: Tab): Promise<PlanTiming> {
  return tab.plan('terraform plan', 1);
}

/** Does what the task's first solution does, as a learner would. */
export async function solve(tab: Tab, task: Task): Promise<void> {
  for (const step of stepsOf(firstSolution(task))) {
    if (isCommandStep(step)) await tab.run(commandOf(step, task));
    else if (isFileStep(step)) await tab.edit(step, task.assets);
    else if ('event' in step) await tab.client.api('POST', `${pathOfTask(task)}/events/${step.event}`, {});
    else throw new Error(`${task.file}: a learner cannot do ${JSON.stringify(step)}.`);
  }
}
