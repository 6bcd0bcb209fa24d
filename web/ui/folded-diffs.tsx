import type { ReactElement } from 'react';
import { DiffView, type DiffViewProps } from './diff-view';

export function FoldedDiffs({ files }: { files: DiffViewProps[] }): ReactElement | null {
  if (files.length === 0) return null;
  return (
    <details>
      <summary>Show the diff</summary>
      {files.map((file) => (
        <DiffView key={file.path} {...file} />
      ))}
    </details>
  );
}
