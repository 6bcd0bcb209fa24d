import type { Request } from 'express';
import { z } from 'zod';
import {
  drillAnswerRequestSchema,
  type DrillChoice,
  drillChoiceSchema,
  examEntriesRequestSchema,
  newRoundRequestSchema,
  roundAnswerRequestSchema,
} from '../../contract';
import { questionWorkspace, type Visitor } from '../../practice';
import type { Context } from '../context';

const positionSchema = z.coerce.number().int();

function drillChoice({ params, query }: Request): DrillChoice {
  return drillChoiceSchema.parse({ seed: params.seed, kind: query.kind });
}

export function practiceRoutes({ api, access, practice, playgrounds, learning, engine }: Context): void {
  const { rounds, quizzes, exams, drills } = practice;

  function visitor(request: Request): Visitor {
    const id = access.identify(request);
    exams.settle(id);
    return { id, quizzes: access.assignedQuizzes(id), showsLab: (lab) => access.showsLab(id, lab) };
  }

  api.get('/practice', (request, response) => {
    response.json(practice.overview(visitor(request), { forAuthor: access.mode === 'solo' }));
  });

  api.get('/practice/rounds', (request, response) => {
    response.json(rounds.unfinished(visitor(request)));
  });

  api.post('/practice/rounds', (request, response) => {
    response
      .status(201)
      .json(rounds.start(visitor(request), newRoundRequestSchema.parse(request.body).topic));
  });

  api.get('/practice/rounds/:id', (request, response) => {
    response.json(rounds.view(visitor(request), request.params.id));
  });

  api.post('/practice/rounds/:id/items/:position/answer', (request, response) => {
    const who = visitor(request);
    const { choices } = roundAnswerRequestSchema.parse(request.body);
    response.json(
      rounds.answer(who, request.params.id, positionSchema.parse(request.params.position), choices),
    );
  });

  api.post('/practice/rounds/:id/items/:position/playground', async (request, response) => {
    const who = visitor(request);
    const position = positionSchema.parse(request.params.position);
    const question = rounds.provedQuestion(who, request.params.id, position);
    const start = await questionWorkspace(engine, question, who.id);
    const { id } = playgrounds.openSnapshot(who.id, `Question: ${question.id}`.slice(0, 80), start, [
      'This is the workspace that the question describes, before any option is tried. `QUESTION.md` has the question.',
    ]);
    response.status(201).json(learning.tasks.view(id));
  });

  api.get('/practice/quiz-choices', (request, response) => {
    access.identify(request);
    response.json(quizzes.choices());
  });

  api.get('/practice/quizzes', (request, response) => {
    response.json(quizzes.assigned(visitor(request)));
  });

  api.post('/practice/quizzes/:id/open', (request, response) => {
    response.json(quizzes.open(visitor(request), request.params.id));
  });

  api.post('/practice/exams', (request, response) => {
    response.status(201).json(exams.start(visitor(request)));
  });

  api.get('/practice/exams/:id', (request, response) => {
    response.json(exams.view(visitor(request), request.params.id));
  });

  api.put('/practice/exams/:id/answers', (request, response) => {
    const who = visitor(request);
    response.json(exams.save(who, request.params.id, examEntriesRequestSchema.parse(request.body).entries));
  });

  api.post('/practice/exams/:id/finish', (request, response) => {
    const who = visitor(request);
    response.json(exams.finish(who, request.params.id, examEntriesRequestSchema.parse(request.body).entries));
  });

  api.delete('/practice/exams/:id', (request, response) => {
    exams.abandon(visitor(request), request.params.id);
    response.status(204).end();
  });

  api.get('/practice/drills/:seed', async (request, response) => {
    response.json(await drills.view(access.identify(request), drillChoice(request)));
  });

  api.post('/practice/drills/:seed/answer', async (request, response) => {
    const learner = access.identify(request);
    const { prediction } = drillAnswerRequestSchema.parse(request.body);
    response.json(await drills.answer(learner, drillChoice(request), prediction));
  });

  api.post('/practice/drills/:seed/playground', async (request, response) => {
    const learner = access.identify(request);
    const choice = drillChoice(request);
    const { id } = playgrounds.openSnapshot(
      learner,
      `Drill ${choice.seed}`,
      await drills.edited(learner, choice),
      ['The configuration was applied before the edit, and these files have the edit. Run `terraform plan`.'],
    );
    response.status(201).json(learning.tasks.view(id));
  });
}
