import { statSync } from 'node:fs';
import path from 'node:path';
import { InvalidArgumentError, Option } from 'commander';
import { bundledLabsFolder } from '../paths';
import { type EngineName, engineNames } from '../toolchain';

export interface EngineFlags {
  engine: EngineName;
}

export interface LabsFlags {
  labs?: string;
}

export function engineOption(): Option {
  return new Option('--engine <name>', 'the program that runs configurations')
    .choices(engineNames)
    .env('PLANLAB_ENGINE')
    .default('terraform');
}

export function labsOption(): Option {
  return new Option('--labs <dir>', 'a folder of your own labs and questions').argParser(existingFolder);
}

/** Planlab's own content, then the user's. */
export function labFolders(flags: LabsFlags): string[] {
  return flags.labs && flags.labs !== bundledLabsFolder
    ? [bundledLabsFolder, flags.labs]
    : [bundledLabsFolder];
}

function existingFolder(value: string): string {
  if (!statSync(value, { throwIfNoEntry: false })?.isDirectory()) {
    throw new InvalidArgumentError('There is no such folder.');
  }
  return path.resolve(value);
}
