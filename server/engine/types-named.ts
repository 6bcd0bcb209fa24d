import { unzipSync } from 'fflate';
import { modelledDataSources, modelledTypes } from '../cloud';
import type { Files } from './files';

const mostUnpackedBytes = 64 * 1024 * 1024;

/** A plan file is a zip of the configuration, the state and the changes. */
function textOf(content: Buffer): string {
  if (content.toString('latin1', 0, 2) !== 'PK') return content.toString();
  let room = mostUnpackedBytes;
  try {
    const parts = unzipSync(content, {
      filter: ({ name, originalSize }) => name.startsWith('tf') && (room -= originalSize) >= 0,
    });
    return Buffer.concat(Object.values(parts)).toString();
  } catch {
    // Terraform says what is wrong with it, if the command reads it at all.
    return '';
  }
}

/**
 * Text that names each type that a command could meet in a plan file or a stray state. Telling Terraform of
 * every type instead would cost seconds.
 */
export function typesNamedAnywhere(files: Files, args: string[], savedPlan = ''): string {
  const contents = [...files.values(), Buffer.from(savedPlan, 'base64')];
  return [...contents.map(textOf), ...args, ...modelledTypes, ...modelledDataSources].join('\n');
}
