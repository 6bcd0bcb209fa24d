import { FolderCog, TriangleAlert } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { defaultWorkspace, type RunContext } from '../../../server/contract';
import { Button } from '../../ui/button';
import { plural } from '../../ui/format';
import { Notice } from '../../ui/notice';
import { useWorkspaceQuery } from '../session/workspace-context';
import { ContextDialog } from './context-dialog';
import { nameOfState } from './state-name';
import './context.css';

function summaryOf(context: RunContext): string {
  const { varFiles, variables } = context;
  const files = varFiles.map((file) => file.slice(file.lastIndexOf('/') + 1));
  const values = variables.length > 0 ? [plural(variables.length, 'variable')] : [];
  return [nameOfState(context), ...files, ...values].join(' · ');
}

function isPlain({ root, workspace, varFiles, variables }: RunContext): boolean {
  return root === '' && workspace === defaultWorkspace && varFiles.length + variables.length === 0;
}

/** Says where commands run, and opens the form that changes it. */
export function ContextButton(): ReactElement | null {
  const view = useWorkspaceQuery('context').data;
  const [open, setOpen] = useState(false);
  if (!view) return null;
  const summary = summaryOf(view.context);
  return (
    <>
      <Button
        variant="ghost"
        size="small"
        className={isPlain(view.context) ? 'context-button' : 'context-button context-button-set'}
        icon={FolderCog}
        aria-label={`Run context: ${summary}`}
        title={`Run context: ${summary}`}
        onClick={() => setOpen(true)}
      >
        <span className="truncate">{summary}</span>
      </Button>
      {open && <ContextDialog view={view} onClose={() => setOpen(false)} />}
    </>
  );
}

export function ContextProblem(): ReactElement | null {
  const problem = useWorkspaceQuery('context').data?.problem;
  return problem ? (
    <Notice tone="warning" icon={TriangleAlert} role="status">
      {problem} Change the run context, in the status bar.
    </Notice>
  ) : null;
}
