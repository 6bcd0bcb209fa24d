import manifest from '../../../package.json';
import type { Context } from '../context';

export function statusRoutes({ route, access, engine, workbench }: Context): void {
  const { toolchain } = engine;

  route('GET /status', () => ({
    version: manifest.version,
    mode: access.mode,
    engine: { name: toolchain.engine, version: toolchain.version },
    jail: toolchain.jail.available ? { available: true } : toolchain.jail,
  }));

  route('GET /schemas', () => workbench.schemas.index());

  route('GET /schemas/:kind/:type', ({ params }) => workbench.schemas.block(params.kind, params.type));
}
