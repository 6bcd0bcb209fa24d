import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { messageOf } from '../../server/contract';
import { Button } from './button';
import { Spinner } from './spinner';

interface EmptyStateProps {
  icon?: LucideIcon;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, action, children }: EmptyStateProps): ReactElement {
  return (
    <div className="empty-state">
      {Icon && <Icon aria-hidden />}
      <strong>{title}</strong>
      {children && <div>{children}</div>}
      {action}
    </div>
  );
}

export function ErrorState({
  title = 'This could not be loaded',
  error,
  onRetry,
}: {
  title?: string;
  error: unknown;
  onRetry?: () => void;
}): ReactElement {
  return (
    <EmptyState
      icon={CircleAlert}
      title={title}
      action={onRetry && <Button onClick={onRetry}>Try again</Button>}
    >
      <span role="alert">{messageOf(error)}</span>
    </EmptyState>
  );
}

export function Loading({ label = 'Loading…' }: { label?: string }): ReactElement {
  return (
    <div className="empty-state" role="status">
      <Spinner />
      <div>{label}</div>
    </div>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  label?: string;
  children: (data: Data) => ReactNode;
}

/** A query's data, or its loading or error state. Data on screen stays there if a refetch fails. */
export function Loaded<Data>({ query, label, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (query.isError) return <ErrorState error={query.error} onRetry={() => void query.refetch()} />;
  return <Loading label={label} />;
}

/** For a page whose heading comes with its data, and which would have none after an error. */
export function LoadedPage<Data>(props: LoadedProps<Data>): ReactElement {
  const { data, isError } = props.query;
  return (
    <>
      {data === undefined && isError && <h1 className="visually-hidden">This page cannot be opened</h1>}
      <Loaded {...props} />
    </>
  );
}
