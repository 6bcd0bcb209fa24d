import type { RoundView, Score } from '../../server/contract';
import type { Tone } from '../ui/badge';

export function shareOf({ correct, total }: Score): number {
  return total > 0 ? correct / total : 0;
}

/** Out of the questions answered so far, whether or not they may be shown just now. */
export function scoreSoFar({ items, heldBack }: RoundView): Score {
  const marked = items.flatMap(({ result }) => result ?? []);
  return {
    correct: marked.filter(({ correct }) => correct).length + (heldBack?.right ?? 0),
    total: marked.length + (heldBack?.answered ?? 0),
  };
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function toneOf(share: number): Tone {
  return share >= 0.8 ? 'success' : share >= 0.5 ? 'accent' : 'warning';
}

/** "59:07". */
export function formatClock(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** Parts the question from the code before it. `scene` is empty if there is no code, or no question after it. */
export function splitPrompt(prompt: string): { scene: string; ask: string } {
  const [, scene = '', ask = prompt] = /^([^]*\n```)\n+((?:(?!```)[^])+)$/.exec(prompt.trim()) ?? [];
  return { scene, ask };
}

/** A prompt's last paragraph of prose, which is where it asks. */
export function gistOf(prompt: string): string {
  const prose = prompt.replace(/^(`{3,})[^]*?^\1$/gm, '\n');
  return (
    prose
      .trim()
      .split(/\n{2,}/)
      .at(-1) ?? ''
  );
}
