import { diffLines } from 'diff';
import { messageOf } from '../../contract';
import { applyFileStep, isFileStep } from '../file-steps';
import type { Files } from '../lab';
import type { Step } from '../step-schema';
import type { Refuse } from './question';
import type { SceneItem } from './question-schema';

/** The scene as Markdown, made from the very steps that the proof plays. */
export function renderScene(scene: SceneItem[], refuse: Refuse): string[] {
  let files: Files = new Map();
  function play(step: Step, index: number): string[] {
    const before = files;
    try {
      if (isFileStep(step)) files = applyFileStep(files, step);
    } catch (error) {
      refuse(['scene', index], messageOf(error), 'Edit text that an earlier step of the scene wrote.');
    }
    return renderStep(step, before, files);
  }

  return scene.flatMap((item, index) => {
    if (typeof item === 'string') return [item];
    if ('output' in item) return [fence('plan', item.output)];
    if (!('hidden' in item)) return play(item, index);
    for (const step of item.hidden) play(step, index);
    return [];
  });
}

function renderStep(step: Step, before: Files, after: Files): string[] {
  if ('run' in step) return ['You run:', fence('sh', step.run)];
  if ('write' in step) return [`\`${step.write}\``, fence(languageOf(step.write), step.text)];
  if ('append' in step) return [`You add to \`${step.append}\`:`, fence(languageOf(step.append), step.text)];
  if ('remove' in step) return [`You delete \`${step.remove}\`.`];
  if (!('edit' in step)) return [];
  const changed = diffLines(String(before.get(step.edit)), String(after.get(step.edit)))
    .filter(({ added, removed }) => added || removed)
    .map(({ added, value }) => value.trimEnd().replace(/^/gm, added ? '+' : '-'));
  return [`You edit \`${step.edit}\`:`, fence('diff', changed.join('\n'))];
}

function languageOf(file: string): string {
  return /\.(tf|tfvars|hcl)$/.test(file) ? 'hcl' : 'text';
}

// A fence has to be longer than any run of backticks inside it.
function fence(language: string, code: string): string {
  const marks = '`'.repeat(Math.max(2, ...(code.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${marks}${language}\n${code.trimEnd()}\n${marks}`;
}
