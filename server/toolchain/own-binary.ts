import { realpath } from 'node:fs/promises';
import { z } from 'zod';
import { messageOf, UserError } from '../contract';
import { enginePins } from './pins';
import { engineEnvironment, findOnPath, isExecutable, outputOf } from './programs';
import type { EngineName } from './toolchain';

// OpenTofu uses this key too.
const versionSchema = z.object({ terraform_version: z.string() });

/** The binary that the user's setting names, by its path or by its name on PATH. */
export async function findOwnBinary(
  engine: EngineName,
): Promise<{ binary: string; version: string } | undefined> {
  const { binarySetting, title } = enginePins[engine];
  const setting = process.env[binarySetting];
  if (!setting) return undefined;

  const advice = `Point it to a ${title} binary, or unset it to let Planlab fetch one.`;
  const found = isExecutable(setting) ? setting : findOnPath(setting);
  if (!found)
    throw new UserError(`${binarySetting} is "${setting}", which is not an executable file. ${advice}`);

  const binary = await realpath(found);
  try {
    const output = await outputOf(binary, ['version', '-json'], {
      env: engineEnvironment(),
      timeout: 30_000,
    });
    return { binary, version: versionSchema.parse(JSON.parse(output)).terraform_version };
  } catch (error) {
    const reason = messageOf(error).split('\n')[0];
    throw new UserError(
      `${binarySetting} is "${setting}", but its "version -json" failed (${reason}). ${advice}`,
    );
  }
}
