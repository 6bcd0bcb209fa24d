/** A file that was chosen or dropped, by its path from the top of what was chosen. */
export type NamedFile = [path: string, file: File];

const SKIPPED_FOLDERS = new Set(['.git', 'node_modules']);

async function filesUnder(entry: FileSystemEntry): Promise<NamedFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [[entry.fullPath.slice(1), file]];
  }
  const files: NamedFile[] = [];
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  // Browsers hand out a folder's entries in batches.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return files;
    for (const child of batch) if (!SKIPPED_FOLDERS.has(child.name)) files.push(...(await filesUnder(child)));
  }
}

export function namedFiles(files: FileList | null): NamedFile[] {
  return [...(files ?? [])].map((file) => [file.webkitRelativePath || file.name, file]);
}

export async function droppedFiles({ items, files }: DataTransfer): Promise<NamedFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.some(({ isDirectory }) => isDirectory)
    ? (await Promise.all(entries.map(filesUnder))).flat()
    : namedFiles(files);
}
