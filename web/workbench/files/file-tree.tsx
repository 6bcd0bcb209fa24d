import {
  ChevronDown,
  ChevronRight,
  CircleAlert,
  File,
  FileCode,
  FilePlus,
  FolderPlus,
  Pencil,
  Trash2,
} from 'lucide-react';
import { useMemo, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import type { FileEntry, Marker, PlanView } from '../../../server/contract';
import { IconButton } from '../../ui/button';
import { useWorkspace } from '../session/workspace-context';
import { FileDialog, type FileAction } from './file-dialogs';
import './file-tree.css';
import { folderOf, isGenerated, treeRows } from './tree-rows';

interface FileTreeProps {
  shown: string | undefined;
  markers: Marker[];
  plan: PlanView | undefined;
}

export function FileTree({ shown, markers, plan }: FileTreeProps): ReactElement {
  const { session, workspace, readOnly } = useWorkspace();
  const list = useRef<HTMLUListElement>(null);
  const [closed, setClosed] = useState<ReadonlySet<string>>(new Set());
  // The row last focused counts only until the editor shows another file.
  const [focused, setFocused] = useState<{ path: string; while: string | undefined }>();
  const [action, setAction] = useState<FileAction>();
  const rows = useMemo(() => treeRows(workspace.files, closed), [workspace.files, closed]);
  const current =
    rows.find(({ path }) => path === focused?.path && focused.while === shown) ??
    rows.find(({ path }) => path === shown) ??
    rows[0];
  const folder = current?.kind === 'folder' ? `${current.path}/` : folderOf(current?.path ?? '');

  function activate({ kind, path }: FileEntry): void {
    if (kind === 'file') return session.reveal({ file: path });
    const next = new Set(closed);
    if (!next.delete(path)) next.add(path);
    setClosed(next);
  }

  function focusRow(index: number): void {
    const row = list.current?.children[index];
    if (row instanceof HTMLElement) row.focus();
  }

  function onKeyDown(event: KeyboardEvent, entry: FileEntry, index: number): void {
    const expanded = entry.kind === 'folder' && !closed.has(entry.path);
    const parent = rows.findIndex(({ path }) => `${path}/` === folderOf(entry.path));
    const keys: Record<string, () => unknown> = {
      ArrowDown: () => focusRow(index + 1),
      ArrowUp: () => focusRow(index - 1),
      Home: () => focusRow(0),
      End: () => focusRow(rows.length - 1),
      ArrowRight: () => (expanded ? focusRow(index + 1) : activate(entry)),
      ArrowLeft: () => (expanded ? activate(entry) : focusRow(parent)),
      Enter: () => activate(entry),
      ' ': () => activate(entry),
      F2: () => readOnly || setAction({ kind: 'rename', entry }),
      Delete: () => readOnly || setAction({ kind: 'delete', entry }),
    };
    if (!(event.key in keys)) return;
    event.preventDefault();
    keys[event.key]?.();
  }

  return (
    <div className="file-tree">
      <div className="pane-bar">
        <span className="eyebrow grow truncate">Files</span>
        {!readOnly && (
          <>
            <IconButton
              icon={FilePlus}
              label="New file"
              onClick={() => setAction({ kind: 'new-file', folder })}
            />
            <IconButton
              icon={FolderPlus}
              label="New folder"
              onClick={() => setAction({ kind: 'new-folder', folder })}
            />
            {current && (
              <IconButton
                icon={Pencil}
                label={`Rename ${current.path}`}
                onClick={() => setAction({ kind: 'rename', entry: current })}
              />
            )}
            {current && (
              <IconButton
                icon={Trash2}
                label={`Delete ${current.path}`}
                onClick={() => setAction({ kind: 'delete', entry: current })}
              />
            )}
          </>
        )}
      </div>
      <ul ref={list} className="plain-list" role="tree" aria-label="Files">
        {rows.map((entry, index) => {
          const { path, kind } = entry;
          const depth = path.split('/').length;
          const Icon =
            kind === 'folder'
              ? closed.has(path)
                ? ChevronRight
                : ChevronDown
              : path.endsWith('.tf')
                ? FileCode
                : File;
          return (
            <li
              key={path}
              role="treeitem"
              title={path}
              className={isGenerated(path) ? 'muted' : undefined}
              style={{ paddingLeft: `${depth * 0.6 - 0.2}rem` }}
              tabIndex={entry === current ? 0 : -1}
              aria-level={depth}
              aria-selected={path === shown}
              aria-expanded={kind === 'folder' ? !closed.has(path) : undefined}
              onFocus={() => setFocused({ path, while: shown })}
              onClick={() => activate(entry)}
              onKeyDown={(event) => onKeyDown(event, entry, index)}
            >
              <Icon aria-hidden />
              <span className="grow truncate">{path.slice(folderOf(path).length)}</span>
              {markers.some(({ range, severity }) => range?.path === path && severity === 'error') && (
                <CircleAlert className="toned tone-danger" role="img" aria-label="has errors" />
              )}
              {plan?.losses.some(({ location }) => location?.file === path) && (
                <span className="mono toned tone-replace" role="img" aria-label="causes a loss">
                  -/+
                </span>
              )}
            </li>
          );
        })}
      </ul>
      {action && <FileDialog action={action} onClose={() => setAction(undefined)} />}
    </div>
  );
}
