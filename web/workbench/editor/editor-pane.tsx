import { useMutation, useQuery } from '@tanstack/react-query';
import { FileQuestion, WandSparkles } from 'lucide-react';
import { lazy, Suspense, type KeyboardEvent, type ReactElement } from 'react';
import type { WorkspaceView } from '../../../server/contract';
import { Button } from '../../ui/button';
import { languageOf } from '../../ui/highlight';
import { Notice } from '../../ui/notice';
import { EmptyState, ErrorState, Loading } from '../../ui/states';
import { useStore } from '../../ui/store';
import { announce, toastError } from '../../ui/toast';
import { FileTree } from '../files/file-tree';
import { ResetButton } from '../reset-button';
import type { Session } from '../session/session';
import type { Analysis } from '../session/use-analysis';
import { useWorkspace } from '../session/workspace-context';
import { ConflictNotice } from './conflict-notice';
import './editor.css';
import { SaveState } from './save-state';

const CodeEditor = lazy(() => import('./code-editor'));

/** The wanted file, or the likeliest other one if that is gone. */
function fileToShow(workspace: WorkspaceView, wanted: string): string | undefined {
  const paths = workspace.files.filter(({ kind }) => kind === 'file').map(({ path }) => path);
  return (
    [wanted, 'main.tf'].find((path) => paths.includes(path)) ??
    paths.find((path) => path.endsWith('.tf')) ??
    paths[0]
  );
}

async function formatFile({ drafts, api }: Session, path: string): Promise<void> {
  const content = drafts.get(path)?.content;
  if (content == null) return;
  const result = await api('POST /workspaces/:id/format', { body: { path, content } });
  if (!result.formatted) throw new Error(result.message);
  // What was typed in the meantime matters more than its layout.
  if (drafts.get(path)?.content !== content) return;
  drafts.edit(path, result.content);
  announce(`Formatted ${path}.`);
}

export function EditorPane({ analysis }: { analysis: Analysis }): ReactElement {
  const { session, workspace, readOnly } = useWorkspace();
  const drafts = useStore(session.drafts.store);
  const { file: wanted } = useStore(session.place);
  const path = drafts.get(wanted)?.dirty ? wanted : fileToShow(workspace, wanted);
  const draft = path === undefined ? undefined : drafts.get(path);
  const editable = typeof draft?.content === 'string';
  const canFormat = !readOnly && editable && path !== undefined && languageOf(path) === 'hcl';

  const loading = useQuery({
    queryKey: ['file', session.id, path, workspace.revision],
    queryFn: () => session.drafts.load(path ?? '').then(() => null),
    enabled: path !== undefined && !draft,
    gcTime: 0,
  });
  const format = useMutation({
    mutationFn: (file: string) => formatFile(session, file),
    onError: toastError,
  });

  function shortcuts(event: KeyboardEvent): void {
    if ((event.ctrlKey || event.metaKey) && event.code === 'KeyS') session.drafts.flush().catch(toastError);
    else if (event.shiftKey && event.altKey && event.code === 'KeyF' && canFormat) format.mutate(path);
    else return;
    event.preventDefault();
  }

  function placeholder(): ReactElement | null {
    if (path === undefined)
      return (
        <EmptyState icon={FileQuestion} title="No files yet">
          Create one, such as main.tf.
        </EmptyState>
      );
    if (!draft)
      return loading.error ? (
        <ErrorState error={loading.error} onRetry={() => void loading.refetch()} />
      ) : (
        <Loading />
      );
    if (editable) return null;
    return (
      <EmptyState icon={FileQuestion} title="This file cannot be shown">
        It is binary, larger than 1 MB, or text that is not in UTF-8, such as Latin-1. Read a saved plan with{' '}
        <code>terraform show FILE</code>.
      </EmptyState>
    );
  }

  return (
    <div className="editor-pane" onKeyDown={shortcuts}>
      <FileTree shown={path} markers={analysis.markers} plan={analysis.plan?.explained} />
      <div className="editor-main" data-region="textarea.inputarea" tabIndex={-1}>
        <div className="pane-bar">
          <span className="mono truncate" data-testid="open-file">
            {path}
          </span>
          <SaveState />
          <span className="grow" />
          {canFormat && (
            <Button
              variant="ghost"
              size="small"
              icon={WandSparkles}
              title="Shift+Alt+F"
              busy={format.isPending}
              onClick={() => format.mutate(path)}
            >
              Format
            </Button>
          )}
          {!readOnly && <ResetButton />}
        </div>
        {[...drafts].map(
          ([file, other]) => other.conflict && <ConflictNotice key={file} path={file} draft={other} />,
        )}
        {!readOnly && path?.endsWith('.tfstate') && (
          <Notice tone="neutral">
            Terraform writes this file. Change it with <code>terraform state</code> commands: an edited state
            fails a task’s check.
          </Notice>
        )}
        <div className="editor-body">
          {placeholder()}
          <Suspense fallback={editable && <Loading label="Loading the editor…" />}>
            <CodeEditor
              path={path ?? ''}
              hidden={!editable}
              markers={analysis.markers}
              plan={analysis.plan?.explained}
            />
          </Suspense>
        </div>
      </div>
    </div>
  );
}
