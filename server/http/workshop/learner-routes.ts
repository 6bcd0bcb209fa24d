import type { Request } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';
import {
  helpRequestSchema,
  joinRequestSchema,
  momentSchema,
  noticeRequestSchema,
  recoverRequestSchema,
  type SessionView,
  signInRequestSchema,
  UserError,
  voteRequestSchema,
} from '../../contract';
import { catchUp, GuessLimit, instructorId, roomView, vote, type Workshops } from '../../workshop';
import type { Context } from '../context';
import { requireMember, signIn, signOut, whoIs, whySignedOut } from './identity';
import type { Live } from './live';

export function learnerRoutes(
  { api, store, announcements }: Context,
  workshops: Workshops,
  live: Live,
): void {
  const { rooms, members, sessions, messages } = workshops;
  const limit = new GuessLimit();

  function sessionOf(learner: string | undefined): SessionView {
    if (learner === instructorId) return { role: 'instructor' };
    const member = learner === undefined ? undefined : members.find(learner);
    return member ? { role: 'learner', room: roomView(workshops, member) } : { role: 'visitor' };
  }

  /** Replacing the cookie would cut this browser off from the work that it has. */
  function guessAsVisitor<Found>(request: Request, find: () => Found | undefined, ifWrong: string): Found {
    if (whoIs(workshops, request) !== undefined) {
      throw new UserError(
        'This browser is signed in already. Sign out first, or use a private window.',
        'conflict',
      );
    }
    const visitor = ipKeyGenerator(request.ip ?? '', 64);
    const peer = ipKeyGenerator(request.socket.remoteAddress ?? '', 64);
    return limit.guess({ visitor, peer }, find, ifWrong);
  }

  api.get('/session', (request, response) => {
    const session = sessionOf(whoIs(workshops, request));
    const isVisitor = session.role === 'visitor';
    response.json(isVisitor ? { ...session, signedOut: whySignedOut(workshops, request) } : session);
  });

  api.post('/session/join', (request, response) => {
    const { code, name } = joinRequestSchema.parse(request.body);
    const room = guessAsVisitor(
      request,
      () => rooms.withCode(code),
      'No workshop has that code. Check it and try again.',
    );
    const member = store.database.transaction(() => {
      const added = members.add(room, name);
      signIn(workshops, request, response, added.id);
      return added;
    });
    catchUp(workshops, room, member).catch((error: unknown) => announcements.emit('fault', { error }));
    live.board(room.id);
    response.status(201).json(sessionOf(member.id));
  });

  api.post('/session/recover', (request, response) => {
    const { code } = recoverRequestSchema.parse(request.body);
    const { id } = guessAsVisitor(
      request,
      () => members.withRecoveryCode(code),
      'Nobody has that recovery code. Your instructor can give you a new one.',
    );
    signIn(workshops, request, response, id);
    response.json(sessionOf(id));
  });

  // The key is too long to guess, and a limit would let a learner behind the same router lock the instructor out.
  api.post('/session/instructor', (request, response) => {
    if (!sessions.isInstructorKey(signInRequestSchema.parse(request.body).key)) {
      throw new UserError(
        'That is not the instructor link. Copy the whole of it from the server’s terminal.',
        'forbidden',
      );
    }
    signIn(workshops, request, response, instructorId);
    response.json(sessionOf(instructorId));
  });

  api.delete('/session', (request, response) => {
    signOut(workshops, request, response);
    live.dropSignedOut();
    response.json(sessionOf(undefined));
  });

  api.put('/session/help', (request, response) => {
    const { id, workshop } = requireMember(workshops, request);
    members.askForHelp(id, helpRequestSchema.parse(request.body).message);
    live.helpQueue(workshop, id);
    response.json(sessionOf(id));
  });

  api.delete('/session/help', (request, response) => {
    const { id, workshop } = requireMember(workshops, request);
    members.endHelp(id);
    live.helpQueue(workshop, id);
    response.json(sessionOf(id));
  });

  api.put('/session/summons', (request, response) => {
    const { id, workshop } = requireMember(workshops, request);
    const { at } = momentSchema.parse(request.body);
    if (at === rooms.get(workshop).summons?.at) members.followSummons(id, at);
    live.board(workshop);
    response.json(sessionOf(id));
  });

  api.delete('/session/announcements/:at', (request, response) => {
    const { id, workshop } = requireMember(workshops, request);
    messages.dismissAnnouncement(rooms.get(workshop), id, momentSchema.parse(request.params).at);
    live.people([id]);
    response.json(sessionOf(id));
  });

  api.delete('/session/notices/:notice', (request, response) => {
    const { id } = requireMember(workshops, request);
    messages.dismissNotice(id, noticeRequestSchema.parse(request.params).notice);
    live.people([id]);
    response.json(sessionOf(id));
  });

  api.put('/session/vote', (request, response) => {
    const { id, workshop } = requireMember(workshops, request);
    const { poll, choices } = voteRequestSchema.parse(request.body);
    vote(workshops, rooms.get(workshop), id, poll, choices);
    live.people([id]);
    live.board(workshop);
    response.json(sessionOf(id));
  });
}
