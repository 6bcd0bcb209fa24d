import { replaceableTypes, replacesTable, tryChange } from '../../replaces';
import type { Context } from '../context';

export function replacesRoutes({ route, access, playgrounds, learning }: Context): void {
  route('GET /replaces', ({ request }) => {
    access.identify(request);
    return { types: replaceableTypes() };
  });

  route('GET /replaces/:type', ({ request, params }) => {
    access.identify(request);
    return replacesTable(params.type);
  });

  route('POST /replaces/:type/playground', async ({ request, params, body }) => {
    const { id } = await tryChange(playgrounds, access.identify(request), params.type, body());
    return learning.tasks.view(id);
  });
}
