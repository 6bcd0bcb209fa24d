import {
  cloudEditRequestSchema,
  maxUploadBytes,
  newPlaygroundRequestSchema,
  renamePlaygroundRequestSchema,
} from '../../contract';
import { toZip } from '../../playground';
import { cloudView } from '../../workbench';
import { readJson, sendZip } from '../bodies';
import type { Context } from '../context';
import { ownWorkspace, readableWorkspace } from '../guards';

// An upload is base64, with room for its file names.
const maxBodyBytes = maxUploadBytes * 1.5;

export function playgroundRoutes(context: Context): void {
  const { api, access, playgrounds } = context;
  const { workspaces } = context.workbench;
  const { tasks } = context.learning;

  api.get('/playgrounds', (request, response) => {
    response.json(playgrounds.list(access.identify(request)));
  });

  api.post('/playgrounds', async (request, response) => {
    const learner = access.identify(request);
    const body = await readJson(request, response, maxBodyBytes);
    const { id } = await playgrounds.create(learner, newPlaygroundRequestSchema.parse(body));
    response.status(201).json(tasks.view(id));
  });

  api.patch('/playgrounds/:id', (request, response) => {
    playgrounds.rename(
      ownWorkspace(context, request),
      renamePlaygroundRequestSchema.parse(request.body).title,
    );
    response.json(tasks.view(request.params.id));
  });

  api.delete('/playgrounds/:id', async (request, response) => {
    await playgrounds.remove(ownWorkspace(context, request));
    response.status(204).end();
  });

  api.post('/workspaces/:id/cloud', async (request, response) => {
    await playgrounds.editCloud(ownWorkspace(context, request), cloudEditRequestSchema.parse(request.body));
    response.json(await cloudView(workspaces.current(request.params.id), context.workbench.schemas));
  });

  api.get('/workspaces/:id/download', async (request, response) => {
    const { id, title } = readableWorkspace(context, request, request.params.id).workspace;
    const name =
      title
        .match(/[\p{L}\p{M}\p{N}]+/gu)
        ?.join('-')
        .toLowerCase() ?? 'workspace';
    await sendZip(response, `${name}.zip`, toZip(workspaces.current(id)));
  });
}
