import type { Command } from 'commander';
import type { Effect, ReplacesView } from '../contract';

const words = { always: '-/+ replaces', sometimes: '-/+ sometimes', never: '~ in place' };

function cellOf(effect: Effect | null): string {
  return effect ? words[effect.replaces] + (effect.confirmed ? '' : ' (guess)') : 'absent';
}

function tableOf({ type, versions, arguments: all, omitted }: ReplacesView): string {
  const rows = [
    [type, ...versions.map(({ provider, version }) => `${provider} ${version}`)],
    ['', ...versions.map(({ tier }) => `(${tier})`)],
    ...all.map(({ name, isBlock, effects }) => [isBlock ? `${name} {}` : name, ...effects.map(cellOf)]),
  ];
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
  const conditions = all.flatMap(({ name, isBlock, effects }) =>
    [...new Set(effects.flatMap((effect) => effect?.when ?? []))].map((when) => {
      const where = versions
        .filter((_, column) => effects[column]?.when === when)
        .map(({ version }) => version);
      return `${name}${isBlock ? ' {}' : ''} (${where.join(', ')}): replaces when ${when}.`;
    }),
  );
  const notes = [
    ...conditions,
    ...(omitted > 0 ? [`${omitted} deeper arguments are left out. Name a block to see what is in it.`] : []),
  ];
  const lines = rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
  return [...lines, ...(notes.length > 0 ? ['', ...notes] : [])].join('\n');
}

export function registerReplaces(program: Command): void {
  program
    .command('replaces')
    .description('say whether a change to each argument of a resource type updates or replaces the object')
    .argument('<type>', 'a resource type, such as aws_db_instance')
    .argument('[argument]', 'only this argument or block, such as settings.disk_size')
    .option('--json', 'print { type, versions, arguments: [{ name, isBlock, effects }], omitted }')
    .action(async (type: string, argument: string | undefined, flags: { json?: boolean }) => {
      const { replacesTable } = await import('../replaces');
      const view = replacesTable(type, argument?.replace(/\[\d*\]|\.\d+\b/g, ''));
      console.log(flags.json ? JSON.stringify(view, null, 2) : tableOf(view));
    });
}
