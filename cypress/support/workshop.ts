import type { BoardView, FileView, TaskState, WorkshopSummary } from '../../server/contract';
import { needsJail } from './jail';

export const lab = 'subnet-cidr';
export const firstTask = `${lab}/move-the-range`;
export const secondTask = `${lab}/apply-what-you-reviewed`;

/** Text that would leave an element behind if a page took it for HTML. */
export const markup = '<img src=x id=injected>';

export function shouldShowAsText(selector: string): void {
  cy.get(selector).should((element) => expect(element.text().replaceAll('\u00a0', ' ')).to.contain(markup));
  cy.get('#injected').should('not.exist');
}

/** Someone at another computer. Yields the body of the reply, which for an export is base64. */
export type Actor = <Reply>(method: string, path: string, body?: object) => Cypress.Chainable<Reply>;

export const server = { url: '', instructorLink: '' };

export function startWorkshopServer(): void {
  cy.task<{ url: string; output: string }>('startServer', ['--workshop', '--host', '127.0.0.1']).then(
    ({ url, output }) => {
      Object.assign(server, { url, instructorLink: /http\S+#\S+/.exec(output)![0] });
    },
  );
}

/** Makes a workshop's server the one that a spec visits. */
export function useWorkshopServer(): void {
  needsJail(() => {
    startWorkshopServer();
    cy.then(() => {
      Cypress.config('baseUrl', server.url);
      cy.visit(`${server.url}/join`);
    });
  });
}

/** It reaches the server as `localhost`, so that its cookie and the browser's stay apart. */
function signIn(route: string, credentials: () => object): Actor {
  let cookie = '';
  const address = (path: string) => `${server.url.replace('127.0.0.1', 'localhost')}/api${path}`;
  cy.then(() => cy.request('POST', address(`/session/${route}`), credentials())).then(({ headers }) => {
    cookie = String(headers['set-cookie']).split(';')[0]!;
  });
  cy.clearCookies({ domain: 'localhost' });
  return (method, path, body) =>
    cy
      .then(() =>
        cy.request({
          method,
          url: address(path),
          body,
          headers: { cookie },
          encoding: path.endsWith('/export') ? 'base64' : 'utf8',
          timeout: 120_000,
        }),
      )
      .then((reply) => reply.body);
}

export function learnerElsewhere(code: string, name: string): Actor {
  return signIn('join', () => ({ code, name }));
}

export interface Classroom extends WorkshopSummary {
  path: string;
  /** The instructor, with paths below the workshop's. */
  lead: Actor;
}

export function withWorkshop(contents: object, use: (classroom: Classroom) => void): void {
  const instructor = signIn('instructor', () => ({ key: server.instructorLink.split('#')[1] }));
  instructor<WorkshopSummary>('POST', '/workshops', { title: 'Tuesday', labs: [lab], ...contents }).then(
    (workshop) => {
      const path = `/workshops/${workshop.id}`;
      use({ ...workshop, path, lead: (method, part, body) => instructor(method, path + part, body) });
    },
  );
}

export function boardOf({ lead }: Classroom): Cypress.Chainable<BoardView> {
  return lead<BoardView>('GET', '');
}

export function taskRoute(task: string, route: string): string {
  return `/labs/${task.replace('/', '/tasks/')}/${route}`;
}

/** Yields the path of their workspace. */
export function openFirstTask(learner: Actor): Cypress.Chainable<string> {
  return learner<TaskState>('POST', taskRoute(firstTask, 'open')).then(
    ({ workspace }) => `/workspaces/${workspace.id}`,
  );
}

export function editMain(learner: Actor, from: string, to: string): void {
  openFirstTask(learner).then((workspace) =>
    learner<FileView>('GET', `${workspace}/file?path=main.tf`).then(({ content, version }) =>
      learner('PUT', `${workspace}/file`, {
        path: 'main.tf',
        content: content!.replace(from, to),
        baseVersion: version,
      }),
    ),
  );
}
