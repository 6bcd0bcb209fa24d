export interface Flag {
  name: string;
  value?: string;
  /** The one or two arguments that spell it. */
  words: string[];
}

export interface Arguments {
  subcommand: string;
  flags: Flag[];
  /** Everything from the first argument that is not a flag. */
  operands: string[];
}

export const pathFlags = [
  'state',
  'state-out',
  'backup',
  'backup-out',
  'out',
  'var-file',
  'generate-config-out',
];
const valueFlags = [
  ...pathFlags,
  'var',
  'target',
  'replace',
  'exclude',
  'target-file',
  'exclude-file',
  'invoke',
  'parallelism',
  'lock-timeout',
  'backend-config',
  'config',
  'provider',
];
const subcommandGroups = ['state', 'workspace', 'providers'];

/** Reads Terraform's arguments as Go's flag package does. */
export function readArguments(args: string[]): Arguments {
  const length = subcommandGroups.includes(args[0] ?? '') && /^[a-z]/.test(args[1] ?? '') ? 2 : 1;
  const rest = args.slice(length);
  const flags: Flag[] = [];
  for (;;) {
    const [, name, value] = /^--?([^-=][^=]*)(?:=(.*))?$/s.exec(rest[0] ?? '') ?? [];
    if (name === undefined) break;
    const words = rest.splice(0, value === undefined && valueFlags.includes(name) ? 2 : 1);
    flags.push({ name, value: value ?? words[1], words });
  }
  if (rest[0] === '--') flags.push({ name: '-', words: rest.splice(0, 1) });
  return { subcommand: args.slice(0, length).join(' '), flags, operands: rest };
}

export function flagValue({ flags }: Arguments, name: string): string | undefined {
  return flags.findLast((flag) => flag.name === name)?.value;
}

export function isOn({ flags }: Arguments, name: string): boolean {
  const flag = flags.findLast((candidate) => candidate.name === name);
  return flag !== undefined && /^(1|t|true)$/i.test(flag.value ?? 'true');
}

export function only({ flags }: Arguments, names: string[]): string[] {
  return flags.filter(({ name }) => names.includes(name)).flatMap(({ words }) => words);
}

export function except({ flags }: Arguments, names: string[]): string[] {
  return flags.filter(({ name }) => !names.includes(name)).flatMap(({ words }) => words);
}

export function asksForHelp(args: string[]): boolean {
  return args.some((argument) => /^--?(h|help|v|version)$/.test(argument));
}

/** The arguments of the `plan` that an `apply` or a `destroy` begins with. */
export function planArgumentsOf(parsed: Arguments): string[] {
  const mode = parsed.subcommand === 'destroy' ? ['-destroy'] : [];
  return ['plan', ...mode, ...except(parsed, ['auto-approve', 'backup', 'state-out'])];
}

/** Sets apart `-chdir=DIR`, which Terraform takes only before the subcommand. */
export function takeChdir(args: string[]): { chdir?: string; args: string[] } {
  const chdir = /^-chdir=(.+)$/s.exec(args[0] ?? '')?.[1];
  return chdir === undefined ? { args } : { chdir, args: args.slice(1) };
}

/** Those that plan the configuration. */
export const evaluatingCommands = ['plan', 'apply', 'destroy', 'refresh', 'import', 'test'];
