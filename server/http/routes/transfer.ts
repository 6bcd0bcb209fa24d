import { type Imported, UserError } from '../../contract';
import type { ZipSource } from '../../playground';
import { exportProgress, importProgress, readArchive, writeArchive } from '../../workshop';
import { readJson, sendZip, withZipBody } from '../bodies';
import type { Context } from '../context';

// Near the longest string that Node can hold. A larger export is sent as it is, not as base64.
const maxJsonBytes = 500 * 1024 * 1024;

export function transferRoutes(context: Context): void {
  const { route, access, engine } = context;

  route('GET /progress/export', async ({ request, response }) => {
    const archive = writeArchive(exportProgress(context, access.identify(request)));
    await sendZip(response, 'planlab-progress.zip', archive);
  });

  route('POST /progress/import', async ({ request, response, body }) => {
    const learner = access.identify(request);
    // Anyone can edit an export, so in a workshop it would be a way to pass every task.
    if (access.mode !== 'solo')
      throw new UserError('Import into your own Planlab, not a workshop.', 'forbidden');
    async function importZip(zip: ZipSource): Promise<Imported> {
      return importProgress(context, learner, await readArchive(zip, engine.limits));
    }
    if (request.is('application/zip')) return withZipBody(request, importZip);
    await readJson(request, response, maxJsonBytes);
    return importZip(Buffer.from(body().base64, 'base64'));
  });
}
