import type { IncomingMessage } from 'node:http';
import { parseCookie } from 'cookie';
import type { Request, Response } from 'express';
import { signedOutMessages, type SignOutReason, UserError } from '../../contract';
import { instructorId, type Member, type Workshops } from '../../workshop';

const cookieLifetimeMs = 90 * 24 * 60 * 60 * 1000;

function tokenOf({ sessions }: Workshops, request: IncomingMessage): string {
  return parseCookie(request.headers.cookie ?? '')[sessions.cookieName] ?? '';
}

/** A member's id, the instructor's, or undefined for a visitor. */
export function whoIs(workshops: Workshops, request: IncomingMessage): string | undefined {
  return workshops.sessions.learnerOf(tokenOf(workshops, request));
}

export function whySignedOut(workshops: Workshops, request: IncomingMessage): SignOutReason | undefined {
  return workshops.sessions.whyEnded(tokenOf(workshops, request));
}

export function identify(workshops: Workshops, request: IncomingMessage): string {
  const learner = whoIs(workshops, request);
  if (learner !== undefined) return learner;
  const reason = whySignedOut(workshops, request);
  const message = reason ? signedOutMessages[reason] : 'Join the workshop first, with its code.';
  throw new UserError(message, 'unauthenticated');
}

export function requireInstructor(workshops: Workshops, request: IncomingMessage): void {
  if (identify(workshops, request) !== instructorId) {
    throw new UserError('Only the instructor can do that.', 'forbidden');
  }
}

export function requireMember(workshops: Workshops, request: IncomingMessage): Member {
  const member = workshops.members.find(identify(workshops, request));
  if (!member) throw new UserError('Only a learner in a workshop can do that.', 'forbidden');
  return member;
}

export function signIn({ sessions }: Workshops, request: Request, response: Response, learner: string): void {
  response.cookie(sessions.cookieName, sessions.begin(learner), {
    httpOnly: true,
    sameSite: 'strict',
    // The origin tells of TLS at a proxy that sends no X-Forwarded-Proto.
    secure: request.secure || request.headers.origin?.startsWith('https:'),
    maxAge: cookieLifetimeMs,
  });
}

export function signOut(workshops: Workshops, request: Request, response: Response): void {
  workshops.sessions.end(tokenOf(workshops, request));
  response.clearCookie(workshops.sessions.cookieName);
}
