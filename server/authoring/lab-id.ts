import { existsSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../contract';
import { idSchema } from '../course';
import { bundledLabsFolder } from '../paths';

function isTaken(id: string): boolean {
  return id === 'examples' || existsSync(path.join(bundledLabsFolder, id));
}

export function checkLabId(id: string): void {
  if (!idSchema.safeParse(id).success) {
    throw new UserError(`"${id}" cannot be a lab's id. Use lower-case letters, digits and single hyphens.`);
  }
  if (isTaken(id)) throw new UserError(`Planlab already uses the id "${id}". Choose another.`);
}

export function labIdFor(title: string): string {
  const words = title
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  const id = words?.join('-') ?? 'incident';
  return isTaken(id) ? `our-${id}` : id;
}
