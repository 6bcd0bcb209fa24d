import { except, readArguments } from './arguments';

interface Arrangements {
  backendSetAside: boolean;
  /** The folder was last initialised for its real backend, from which Terraform would want to copy the state. */
  wasRemote: boolean;
  suppliedModules: boolean;
}

/** The arguments of `init` or `get`, without what would make Terraform reach for the network. Others are kept. */
export function initArguments(
  args: string[],
  { backendSetAside, wasRemote, suppliedModules }: Arrangements,
): string[] {
  const parsed = readArguments(args);
  if (parsed.subcommand === 'get' && suppliedModules)
    return ['get', ...except(parsed, ['update']), ...parsed.operands];
  if (parsed.subcommand !== 'init' || !(backendSetAside || suppliedModules)) return args;
  return [
    'init',
    ...except(
      parsed,
      backendSetAside ? ['backend-config', ...(wasRemote ? ['migrate-state', 'force-copy'] : [])] : [],
    ),
    ...(backendSetAside && wasRemote ? ['-reconfigure'] : []),
    ...(suppliedModules && parsed.flags.some(({ name }) => name === 'upgrade') ? ['-get=false'] : []),
    ...parsed.operands,
  ];
}
