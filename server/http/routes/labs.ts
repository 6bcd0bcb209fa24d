import {
  answerRequestSchema,
  hintRequestSchema,
  openRequestSchema,
  type TaskState,
  UserError,
} from '../../contract';
import type { Task } from '../../course';
import { catalogueView, labPage, refOf } from '../../learning';
import type { Context } from '../context';
import { checkLabShown, openTask } from '../guards';

const taskPath = '/labs/:lab/tasks/:task';

export function labRoutes(context: Context): void {
  const { api, access } = context;
  const { curriculum, progress, answers, tasks } = context.learning;

  function stateOf(learner: string, task: Task): Promise<TaskState> {
    return tasks.state(learner, task, access.solutionsOpen(learner, task));
  }

  api.get('/labs', (request, response) => {
    const learner = access.identify(request);
    const labs = curriculum.course.labs.filter(({ id }) => access.showsLab(learner, id));
    // A problem can quote an author's files, keys included.
    const problems = access.mode === 'solo' ? curriculum.course.problems : [];
    response.json(
      catalogueView({ labs, problems }, progress.all(learner), (task) => access.taskLock(learner, task)),
    );
  });

  api.get('/labs/:lab', (request, response) => {
    const learner = access.identify(request);
    checkLabShown(context, learner, request.params.lab);
    const lab = curriculum.lab(request.params.lab);
    response.json(labPage(lab, progress.all(learner), (task) => access.taskLock(learner, task)));
  });

  api.post(`${taskPath}/open`, async (request, response) => {
    const { learner, task } = openTask(context, request);
    await tasks.open(learner, task, openRequestSchema.parse(request.body));
    response.json(await stateOf(learner, task));
  });

  api.post(`${taskPath}/runs/:cell`, async (request, response) => {
    const { learner, task } = openTask(context, request);
    response.json(await tasks.runCell(learner, task, request.params.cell));
  });

  api.post(`${taskPath}/events/:cell`, async (request, response) => {
    const { learner, task } = openTask(context, request);
    await tasks.fireEvent(learner, task, request.params.cell);
    response.json(await stateOf(learner, task));
  });

  for (const [path, kind] of [
    ['predictions', 'predict'],
    ['questions', 'question'],
  ] as const) {
    api.post(`${taskPath}/${path}/:cell` as const, async (request, response) => {
      const { learner, task } = openTask(context, request);
      const { choices } = answerRequestSchema.parse(request.body);
      const lock = access.answerLock(learner, task, request.params.cell);
      if (lock !== null) throw new UserError(lock, 'forbidden');
      response.json(await answers.answer(learner, task, kind, request.params.cell, choices));
    });
  }

  api.post(`${taskPath}/check`, async (request, response) => {
    const { learner, task } = openTask(context, request);
    response.json(await tasks.check(learner, task));
  });

  api.post(`${taskPath}/hints`, (request, response) => {
    const { learner, task } = openTask(context, request);
    const { number = Infinity } = hintRequestSchema.parse(request.body);
    progress.revealHint(refOf(learner, task), Math.min(number, task.hints.length));
    response.json(tasks.hints(learner, task));
  });

  api.post(`${taskPath}/fixes`, (request, response) => {
    const { learner, task } = openTask(context, request);
    progress.unlockFixes(refOf(learner, task));
    response.json(tasks.hints(learner, task));
  });

  api.post(`${taskPath}/solution`, async (request, response) => {
    const { learner, task } = openTask(context, request);
    if (!access.solutionsOpen(learner, task)) {
      throw new UserError('Your instructor has not released this solution yet.', 'forbidden');
    }
    response.json(await tasks.solutions(learner, task));
  });
}
