import { toBase64 } from '@exodus/bytes/base64.js';
import { maxUploadBytes, type NewRehearsalRequest, uploadTooLarge, UserError } from '../../server/contract';
import {
  checkPlanSize,
  isRehearsed,
  isStateOrPlan,
  readOriginal,
  replaceSecrets,
  writeOriginal,
} from '../../server/plan';

export interface RehearsalChoice {
  /** A plan's JSON or a state file. */
  original: Blob;
  files: readonly (readonly [path: string, file: Blob])[];
  keepSecrets: boolean;
  workspace?: string;
}

async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

/** All that leaves the browser. Other plans and states among the files never do. */
export async function rehearsalRequest({
  original,
  files,
  keepSecrets,
  workspace,
}: RehearsalChoice): Promise<NewRehearsalRequest> {
  checkPlanSize(original.size);
  const wanted = files.filter(([path]) => isRehearsed(path));
  if (wanted.reduce((total, [, { size }]) => total + size, 0) > maxUploadBytes)
    throw new UserError(uploadTooLarge);
  const read = await Promise.all(wanted.map(async ([path, file]) => [path, await bytesOf(file)] as const));
  const given = {
    original: readOriginal(await bytesOf(original)),
    files: new Map(read.filter(([, bytes]) => !isStateOrPlan(bytes))),
  };
  const sent = keepSecrets ? given : replaceSecrets(given.original, given.files);
  const document = new TextEncoder().encode(writeOriginal(sent.original));
  if (
    [...sent.files.values()].reduce((total, { length }) => total + length, document.length) > maxUploadBytes
  ) {
    throw new UserError(uploadTooLarge);
  }
  return {
    original: toBase64(new Uint8Array(document)),
    files: [...sent.files].map(([path, bytes]) => ({ path, base64: toBase64(new Uint8Array(bytes)) })),
    keepSecrets,
    workspace,
  };
}
