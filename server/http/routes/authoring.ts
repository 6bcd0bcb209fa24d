import { buffer } from 'node:stream/consumers';
import { labIdFor, makeLab } from '../../authoring';
import { UserError } from '../../contract';
import { writeZip } from '../../playground';
import type { Context } from '../context';
import { ownWorkspace } from '../guards';

/** Each costs a plan. */
const mostVersions = 8;

export function authoringRoutes(context: Context): void {
  const { route, engine, playgrounds, workbench } = context;
  // Verifying a lab takes dozens of runs, so a room makes one at a time.
  let isMaking = false;

  route('POST /playgrounds/:id/lab', async ({ request, params, body }) => {
    const { id, learner } = playgrounds.checked(ownWorkspace(context, request, params.id));
    const { title } = body();
    if (isMaking) throw new UserError('Another lab is being made. Try again in a minute.', 'conflict');
    isMaking = true;
    try {
      const name = { id: labIdFor(title), title };
      const versions = workbench.history.versions(id, mostVersions);
      const { files, summary } = await makeLab(engine, name, versions, { owner: learner });
      const zip = writeZip([...files].map(([path, bytes]) => [`${name.id}/${path}`, bytes]));
      return { ...summary, zipBase64: (await buffer(zip)).toString('base64') };
    } finally {
      isMaking = false;
    }
  });
}
