import type { ReactElement } from 'react';
import { useNavigate } from 'react-router';
import type { WorkshopContents } from '../../../server/contract';
import { api, url } from '../../api/client';
import { Page } from '../../ui/page';
import { ContentsForm } from './contents-form';

export function NewWorkshopPage(): ReactElement {
  const navigate = useNavigate();
  async function create(contents: WorkshopContents): Promise<void> {
    const { id } = await api('POST /workshops', { body: contents });
    await navigate(url`/workshops/${id}`);
  }
  return (
    <Page title="New workshop" lead="You can add labs and quizzes later, even while it runs.">
      <ContentsForm
        saved={{ title: '', labs: [], quizzes: [] }}
        submitLabel="Create the workshop"
        onSubmit={create}
      />
    </Page>
  );
}
