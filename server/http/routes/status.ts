import manifest from '../../../package.json';
import type { StatusView } from '../../contract';
import type { Context } from '../context';

export function statusRoutes({ api, access, engine, workbench }: Context): void {
  const { toolchain } = engine;

  api.get('/status', (_request, response) => {
    response.json({
      version: manifest.version,
      mode: access.mode,
      engine: { name: toolchain.engine, version: toolchain.version },
      jail: toolchain.jail.available ? { available: true } : toolchain.jail,
    } satisfies StatusView);
  });

  api.get('/schemas', async (_request, response) => {
    response.json(await workbench.schemas.index());
  });

  api.get('/schemas/:kind/:type', async ({ params }, response) => {
    response.json(await workbench.schemas.block(params.kind, params.type));
  });
}
