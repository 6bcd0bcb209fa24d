import type { Toolchain } from '../toolchain';
import { emptySnapshot } from './snapshot';
import { type Machinery, Stage } from './stage';

const notes = new WeakMap<Toolchain, Promise<string | undefined>>();

async function askTerraform(machinery: Machinery): Promise<string | undefined> {
  const files = new Map([['main.tf', Buffer.from('output "change" {\n  value = 1\n}\n')]]);
  const args = ['plan', '-no-color'];
  const snapshot = { ...emptySnapshot('closing-note'), files };
  const stage = new Stage(machinery, { snapshot, invocation: { args, env: {} }, mentionedIn: '' });
  try {
    await stage.open();
    const { exitCode, stdout } = await stage.terraform(args);
    return exitCode === 0 ? stdout.split('\n\n').at(-1) : undefined;
  } finally {
    await stage.dispose();
  }
}

/**
 * The paragraph that ends a plan made with no -out. Planlab saves each plan to a hidden file, so Terraform
 * ends by naming that file instead. The words come from one plain plan on the same binary.
 */
export async function closingNote(machinery: Machinery): Promise<string> {
  const { toolchain } = machinery;
  const asked = notes.get(toolchain) ?? askTerraform(machinery).catch(() => undefined);
  notes.set(toolchain, asked);
  const note = await asked;
  if (note === undefined) notes.delete(toolchain);
  return note ?? '';
}
