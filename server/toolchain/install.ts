import { messageOf, UserError } from '../contract';
import { installAtomically } from './cache';
import { findCondaClient, installFromConda } from './conda-route';
import { providerBinaryIn, providersOf, type InstallJob } from './layout';
import { enginePins } from './pins';
import { installFromReleases } from './release-route';
import { routeSetting } from './settings';

interface Route {
  name: string;
  install: (job: InstallJob) => Promise<void>;
}

function availableRoutes(): Route[] {
  const setting = routeSetting();
  const client = setting === 'releases' ? undefined : findCondaClient();
  if (setting === 'conda' && !client) {
    throw new UserError('PLANLAB_INSTALL_FROM is conda, but micromamba, mamba and conda are not on PATH.');
  }
  const routes: Route[] = [];
  if (client) routes.push({ name: 'conda-forge', install: (job) => installFromConda(client, job) });
  if (setting !== 'conda') routes.push({ name: 'the official releases', install: installFromReleases });
  return routes;
}

export async function install(
  target: string,
  request: Omit<InstallJob, 'folder' | 'scratch'>,
): Promise<void> {
  const { title, binarySetting } = enginePins[request.engine];
  const failures: string[] = [];
  for (const route of availableRoutes()) {
    if (failures.length > 0) request.onProgress(`That failed; trying ${route.name}`);
    try {
      return await installAtomically(target, async (folder, scratch) => {
        await route.install({ ...request, folder, scratch });
        for (const pin of providersOf(request)) await providerBinaryIn(folder, request.engine, pin);
      });
    } catch (error) {
      failures.push(`From ${route.name}: ${messageOf(error)}`);
    }
  }
  if (request.only) throw new UserError(failures.join('\n'));
  throw new UserError(
    [
      `Planlab could not set up ${title} and its providers in ${target}.`,
      ...failures,
      'Nothing was left half installed. Check the network and the disk, then run "planlab doctor". ' +
        `PLANLAB_CACHE_DIR chooses another folder, and ${binarySetting} a binary of your own.`,
    ].join('\n'),
  );
}
