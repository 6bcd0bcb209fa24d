import type { Command } from 'commander';
import { OBJECTIVES } from '../contract';
import { labFolders, labsOption, type LabsFlags } from './options';

export function registerQuestions(program: Command): void {
  program
    .command('questions')
    .description('count the practice questions by objective, or list them with their keys')
    .addOption(labsOption())
    .option('--json', 'print [{ id, objective, kind, proved, options: [{ text, correct }] }]')
    .action(async (flags: LabsFlags & { json?: boolean }) => {
      const { describeProblem, loadQuestions } = await import('../course');
      const { questions, problems } = loadQuestions(labFolders(flags));
      for (const problem of problems) console.error(describeProblem(problem));

      const listed = questions.map(({ id, objective, kind, proof, options }) => ({
        id,
        objective,
        kind,
        proved: proof !== undefined,
        options: options.map(({ text, correct }) => ({ text, correct })),
      }));
      if (flags.json) {
        console.log(JSON.stringify(listed, null, 2));
        return;
      }
      const row = (group: typeof listed, title: string): string => {
        const proved = group.filter((question) => question.proved).length;
        return `${String(group.length).padStart(9)}${String(proved).padStart(8)}  ${title}`;
      };
      console.log('Questions  Proved  Objective');
      for (const { id, title } of OBJECTIVES) {
        console.log(
          row(
            listed.filter(({ objective }) => objective === id),
            `${id}  ${title}`,
          ),
        );
      }
      console.log(row(listed, 'In all'));
    });
}
