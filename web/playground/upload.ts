import { isLitter, maxUploadBytes, type NewPlaygroundRequest, uploadTooLarge } from '../../server/contract';
import type { NamedFile } from '../ui/named-files';

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = (): void =>
      resolve(typeof reader.result === 'string' ? (reader.result.split('base64,')[1] ?? '') : '');
    reader.onerror = (): void =>
      reject(new Error(`${file.name} could not be read. It may have been changed or moved.`));
    reader.readAsDataURL(file);
  });
}

/** Paths keep their folder's name, after which the playground is named. */
export async function uploadRequest(chosen: NamedFile[]): Promise<NewPlaygroundRequest> {
  const wanted = chosen.filter(([path]) => !isLitter(path));
  if (wanted.reduce((total, [, file]) => total + file.size, 0) > maxUploadBytes)
    throw new Error(uploadTooLarge);
  return {
    from: 'upload',
    files: await Promise.all(wanted.map(async ([path, file]) => ({ path, base64: await base64Of(file) }))),
  };
}
