import type { Request } from 'express';
import { z } from 'zod';
import {
  formatRequestSchema,
  inputRequestSchema,
  type LastPlanView,
  type LivePlanView,
  pathRequestSchema,
  renameRequestSchema,
  rewindRequestSchema,
  type RewoundView,
  runContextSchema,
  saveFileRequestSchema,
  UserError,
  type WorkspacePlan,
} from '../../contract';
import { cloudView, withholdFixes, type Workspace } from '../../workbench';
import type { Context } from '../context';
import { ownWorkspace, readableWorkspace } from '../guards';

type WorkspaceRequest = Request<{ id: string }>;

export function workspaceRoutes(context: Context): void {
  const { api } = context;
  const { workspaces, files, terminal, contexts, plans, history, assistant, fixes } = context.workbench;
  const { tasks } = context.learning;

  /** A route for the owner, and for anyone who may watch. */
  function read(
    path: string,
    handle: (workspace: Workspace, request: Request, learner: string) => unknown,
  ): void {
    api.get(`/workspaces/:id${path}`, async (request: WorkspaceRequest, response) => {
      const { workspace, learner } = readableWorkspace(context, request, request.params.id);
      response.json(await handle(workspace, request, learner));
    });
  }

  /** A route for the owner alone. With nothing else to say, it answers with the workspace. */
  function write(
    method: 'post' | 'put' | 'delete',
    path: string,
    handle: (workspace: Workspace, request: Request) => unknown,
  ): void {
    api[method](`/workspaces/:id${path}`, async (request: WorkspaceRequest, response) => {
      const workspace = ownWorkspace(context, request);
      response.json((await handle(workspace, request)) ?? tasks.view(workspace.id));
    });
  }

  function asEarned(workspace: Workspace, plan: WorkspacePlan): WorkspacePlan {
    return tasks.withholdsFixes(workspace) ? withholdFixes(plan) : plan;
  }

  function withFixes(workspace: Workspace): string {
    if (!tasks.withholdsFixes(workspace)) return workspace.id;
    throw new UserError(
      'In a graded task, suggested fixes count as a hint. Ask for them first.',
      'forbidden',
    );
  }

  function rewound(id: string, changed: boolean): RewoundView {
    return { ...tasks.view(id), changed };
  }

  read('', ({ id, learner: owner }, _request, learner) => ({
    ...tasks.view(id),
    readOnly: learner !== owner,
  }));
  read('/file', ({ id }, { query }) => files.read(id, z.object({ path: z.string() }).parse(query).path));
  write('put', '/file', ({ id }, { body }) => files.save(id, saveFileRequestSchema.parse(body)));
  write('delete', '/file', ({ id }, { query }) => files.remove(id, pathRequestSchema.parse(query).path));
  write('post', '/folder', ({ id }, { body }) => files.makeFolder(id, pathRequestSchema.parse(body).path));
  write('post', '/rename', ({ id }, { body }) => {
    const { from, to } = renameRequestSchema.parse(body);
    files.rename(id, from, to);
  });

  read('/context', ({ id }) => contexts.view(id));
  write('put', '/context', ({ id }, { body }) => contexts.set(id, runContextSchema.parse(body)));

  write('post', '/input', ({ id }, { body }) => terminal.input(id, inputRequestSchema.parse(body).line));
  write('post', '/cancel', ({ id }) => terminal.cancel(id));

  write('post', '/format', ({ id }, { body }) => assistant.format(id, formatRequestSchema.parse(body)));
  write('post', '/validate', ({ id }) => assistant.validate(id));
  write('post', '/live-plan', async (workspace): Promise<LivePlanView> => {
    const reason = tasks.whyNoLivePlan(workspace);
    if (reason) return { status: 'off', reason };
    const view = await assistant.livePlan(workspace.id);
    return view.status === 'planned' ? { ...view, plan: asEarned(workspace, view.plan) } : view;
  });

  read('/plan', async (workspace): Promise<LastPlanView> => {
    const pending = plans.isPending(workspace.id);
    const awaitsApproval = terminal.awaitsApproval(workspace.id) || undefined;
    const failure = plans.lastFailure(workspace.id);
    const plan = await plans.last(workspace.id);
    return { plan: plan && asEarned(workspace, plan), pending, awaitsApproval, failure };
  });
  write('post', '/fixes', (workspace) => fixes.proven(withFixes(workspace)));
  write('post', '/fixes/:fix', (workspace, { params }) =>
    fixes.apply(withFixes(workspace), String(params.fix)),
  );

  read('/cloud', ({ id, task }) => {
    const start = task === null ? undefined : workspaces.origin(id).start;
    return cloudView(workspaces.current(id), context.workbench.schemas, start);
  });
  read('/history', ({ id }) => history.list(id));
  read('/history/:entry', ({ id }, { params }) =>
    history.detail(id, z.coerce.number().int().parse(params.entry)),
  );
  write('post', '/rewind', async ({ id }, { body }) => {
    const { entry, to } = rewindRequestSchema.parse(body);
    return rewound(id, await history.rewind(id, entry, to));
  });
  write('post', '/reset', async (workspace) => rewound(workspace.id, await tasks.reset(workspace)));
}
