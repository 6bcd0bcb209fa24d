import { UserError } from '../contract';
import type { Files } from './lab';
import { filesUnder } from './read-files';
import type { Step } from './step-schema';

export type FileStep = Extract<
  Step,
  { edit: string } | { write: string } | { append: string } | { remove: string } | { overlay: string }
>;

export function isFileStep(step: Step): step is FileStep {
  return ['edit', 'write', 'append', 'remove', 'overlay'].some((key) => key in step);
}

/** `assets` are the files that an overlay can copy from. */
export function applyFileStep(files: Files, step: FileStep, assets: Files = new Map()): Files {
  if ('overlay' in step) return new Map([...files, ...filesUnder(assets, step.overlay)]);
  if ('write' in step) return new Map(files).set(step.write, Buffer.from(step.text));
  if ('remove' in step) {
    return new Map(
      [...files].filter(([path]) => path !== step.remove && !path.startsWith(`${step.remove}/`)),
    );
  }
  if ('append' in step) {
    const text = files.get(step.append)?.toString().trimEnd();
    return new Map(files).set(step.append, Buffer.from(text ? `${text}\n\n${step.text}` : step.text));
  }
  const text = files.get(step.edit)?.toString();
  if (text === undefined) throw new UserError(`There is no file \`${step.edit}\` to edit.`);
  const parts = text.replaceAll('\r\n', '\n').split(step.from);
  if (parts.length === 1 || (parts.length > 2 && !step.all)) {
    throw new UserError(
      `\`${step.edit}\` holds ${JSON.stringify(step.from)} ${parts.length - 1} times, not once.`,
    );
  }
  return new Map(files).set(step.edit, Buffer.from(parts.join(step.to)));
}
