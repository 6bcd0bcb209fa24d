import type { Request } from 'express';
import {
  announceRequestSchema,
  cellRequestSchema,
  momentSchema,
  newWorkshopRequestSchema,
  passRequestSchema,
  previewRequestSchema,
  projectRequestSchema,
  taskRequestSchema,
  timerRequestSchema,
  workshopChangeSchema,
} from '../../contract';
import {
  addressesOf,
  boardView,
  changeRoom,
  createRoom,
  deleteRoom,
  endPoll,
  fireForEveryone,
  type Member,
  passByHand,
  previewAttempt,
  projectorView,
  reissueRecoveryCode,
  removeMember,
  resetTask,
  revealPoll,
  type Room,
  showAttempt,
  showSpread,
  startPoll,
  summary,
  summon,
  workOf,
  type Workshops,
} from '../../workshop';
import type { Context } from '../context';
import type { Network } from '../origin-check';
import type { Live } from './live';

type Handler = (room: Room, request: Request) => unknown;

/** `workshopMode` keeps everyone but the instructor from all that is below /workshops. */
export function instructorRoutes({ api }: Context, workshops: Workshops, live: Live, network: Network): void {
  const { rooms, members, messages } = workshops;

  function addresses({ socket }: Request): string[] {
    return addressesOf({ ...network, port: socket.localPort ?? network.port, secure: Boolean(network.tls) });
  }

  function read(path: string, handle: Handler): void {
    api.get(`/workshops/:id${path}`, (request: Request, response) => {
      response.json(handle(rooms.get(String(request.params.id)), request));
    });
  }

  /** Tells the room afterwards. With nothing else to say, it answers 204. */
  function act(method: 'post' | 'put' | 'patch' | 'delete', path: string, handle: Handler): void {
    api[method](`/workshops/:id${path}`, async (request: Request, response) => {
      const room = rooms.get(String(request.params.id));
      const result = await handle(room, request);
      live.room(room.id);
      if (result === undefined) response.status(204).end();
      else response.json(result);
    });
  }

  const person = (room: Room, { params }: Request): Member => members.get(room.id, String(params.person));
  const task = ({ body }: Request): string => taskRequestSchema.parse(body).task;

  api.get('/workshops', (_request, response) => {
    response.json(rooms.all().map((room) => summary(workshops, room)));
  });
  api.post('/workshops', (request, response) => {
    const { quizzes = [], ...contents } = newWorkshopRequestSchema.parse(request.body);
    response.status(201).json(summary(workshops, createRoom(workshops, { ...contents, quizzes })));
  });

  read('', (room, request) => boardView(workshops, room, addresses(request)));
  read('/projector', (room, request) => projectorView(workshops, room, addresses(request)));
  read('/guide', (room) => workshops.syllabus(room).guide());
  act('patch', '', (room, { body }) => changeRoom(workshops, room, workshopChangeSchema.parse(body)));
  act('delete', '', (room) => deleteRoom(workshops, room).finally(() => live.dropSignedOut()));

  act('post', '/summons', (room, request) => summon(workshops, room, task(request)));
  act('put', '/timer', ({ id }, { body }) =>
    rooms.update(id, { timerEndsAt: Date.now() + timerRequestSchema.parse(body).seconds * 1000 }),
  );
  act('delete', '/timer', ({ id }) => rooms.update(id, { timerEndsAt: null }));
  act('post', '/announcements', (room, { body }) =>
    messages.announce(room, announceRequestSchema.parse(body).text),
  );
  act('delete', '/announcements', ({ id }) => rooms.update(id, { announcements: [] }));
  act('delete', '/announcements/:at', (room, { params }) =>
    messages.withdraw(room, momentSchema.parse(params).at),
  );

  act('post', '/poll', (room, { body }) => {
    const asked = cellRequestSchema.parse(body);
    startPoll(workshops, room, asked.task, asked.cell);
  });
  act('post', '/poll/spread', (room) => showSpread(workshops, room));
  act('post', '/poll/reveal', (room) => revealPoll(workshops, room));
  act('delete', '/poll', (room) => endPoll(workshops, room));
  act('post', '/events', (room, { body }) => {
    const event = cellRequestSchema.parse(body);
    return fireForEveryone(workshops, room, event.task, event.cell);
  });

  read('/people/:person/work', (room, request) =>
    workOf(workshops, room, person(room, request), taskRequestSchema.parse(request.query).task),
  );
  api.post('/workshops/:id/people/:person/preview', async (request: Request, response) => {
    const room = rooms.get(String(request.params.id));
    const wanted = previewRequestSchema.parse(request.body);
    response.json(await previewAttempt(workshops, room, person(room, request), wanted));
  });
  act('post', '/people/:person/project', (room, request) =>
    showAttempt(workshops, room, person(room, request), projectRequestSchema.parse(request.body)),
  );
  act('post', '/people/:person/reset', (room, request) =>
    resetTask(workshops, room, person(room, request), task(request)),
  );
  act('post', '/people/:person/pass', (room, request) => {
    const pass = passRequestSchema.parse(request.body);
    passByHand(workshops, room, person(room, request), pass.task, pass.note);
  });
  act('post', '/people/:person/recovery-code', (room, request) => {
    const code = reissueRecoveryCode(workshops, person(room, request));
    live.dropSignedOut();
    return { code };
  });
  act('delete', '/people/:person/help', (room, request) => members.endHelp(person(room, request).id));
  act('delete', '/people/:person', (room, request) =>
    removeMember(workshops, person(room, request)).finally(() => live.dropSignedOut()),
  );
}
