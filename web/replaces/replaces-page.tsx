import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useParams } from 'react-router';
import { api } from '../api/client';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';
import { EffectsTable } from './effects-table';
import './replaces.css';
import { TypeSearch } from './type-search';

function TypeEffects({ type }: { type: string }): ReactElement {
  const query = useQuery({
    queryKey: ['replaces', type],
    queryFn: () => api('GET /replaces/:type', { type }),
    staleTime: Infinity,
  });
  return <Loaded query={query}>{(view) => <EffectsTable view={view} />}</Loaded>;
}

export function ReplacesPage(): ReactElement {
  const { type } = useParams();
  return (
    <Page
      title="Will this replace it?"
      lead="For any resource type of aws, azurerm or google: which changes update the object, and which destroy it and make a new one."
    >
      <div className="stack" key={type}>
        <TypeSearch suggests={type === undefined} />
        {type !== undefined && <TypeEffects type={type} />}
      </div>
    </Page>
  );
}
