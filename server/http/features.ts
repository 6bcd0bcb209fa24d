import type { Feature } from './context';
import { authoringRoutes } from './routes/authoring';
import { labRoutes } from './routes/labs';
import { playgroundRoutes } from './routes/playgrounds';
import { replacesRoutes } from './routes/replaces';
import { practiceRoutes } from './routes/practice';
import { statusRoutes } from './routes/status';
import { transferRoutes } from './routes/transfer';
import { workspaceRoutes } from './routes/workspaces';
import { workspaceSockets } from './workspace-sockets';

export const features: Feature[] = [
  // One line a feature.
  statusRoutes,
  labRoutes,
  workspaceRoutes,
  playgroundRoutes,
  authoringRoutes,
  replacesRoutes,
  practiceRoutes,
  workspaceSockets,
  transferRoutes,
];
