import { useQuery } from '@tanstack/react-query';
import { ChevronLeft, Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useParams } from 'react-router';
import { api, apiHref } from '../api/client';
import { Button } from '../ui/button';
import { usePageTitle } from '../ui/page';
import { LoadedPage } from '../ui/states';
import { toastError } from '../ui/toast';
import { useWorkspace, WorkspaceProvider } from '../workbench/session/workspace-context';
import { Workbench } from '../workbench/workbench';
import { MakeLabButton } from './make-lab';
import { RenameButton } from './playground-actions';
import './playground.css';

function Header(): ReactElement {
  const { session, workspace } = useWorkspace();
  usePageTitle(workspace.title);

  async function download(): Promise<void> {
    await session.drafts.flush();
    Object.assign(document.createElement('a'), {
      href: apiHref('GET /workspaces/:id/download', { id: session.id }),
      download: '',
    }).click();
  }

  return (
    <div className="playground-header" data-region="" tabIndex={-1}>
      <Link
        to="/playground"
        className="button button-ghost button-icon"
        aria-label="All playgrounds"
        title="All playgrounds"
      >
        <ChevronLeft aria-hidden />
      </Link>
      <h1 className="truncate">{workspace.title}</h1>
      <RenameButton id={workspace.id} title={workspace.title} />
      <span className="grow" />
      <MakeLabButton />
      <Button size="small" icon={Download} onClick={() => void download().catch(toastError)}>
        Download as a zip
      </Button>
    </div>
  );
}

export function PlaygroundPage(): ReactElement {
  const { id = '' } = useParams();
  const query = useQuery({
    queryKey: ['workspace', id, 'view'],
    queryFn: () => api('GET /workspaces/:id', { id }),
  });
  return (
    <LoadedPage query={query}>
      {(workspace) => (
        <WorkspaceProvider workspace={workspace}>
          <div className="playground">
            <Header />
            <Workbench layout="columns" />
          </div>
        </WorkspaceProvider>
      )}
    </LoadedPage>
  );
}
