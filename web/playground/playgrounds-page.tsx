import { useMutation, useQuery } from '@tanstack/react-query';
import { FilePlus } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router';
import type { NewPlaygroundRequest } from '../../server/contract';
import { api, url } from '../api/client';
import { Button } from '../ui/button';
import { formatMoment } from '../ui/format';
import { InlineText } from '../ui/inline-text';
import { Markdown } from '../ui/markdown';
import type { NamedFile } from '../ui/named-files';
import { ErrorNotice } from '../ui/notice';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';
import { JailNotice } from '../workbench/jail-notice';
import { DeleteButton, RenameButton } from './playground-actions';
import './playground.css';
import { uploadRequest } from './upload';
import { UploadCard } from './upload-card';

export function PlaygroundsPage(): ReactElement {
  const navigate = useNavigate();
  const query = useQuery({
    queryKey: ['playgrounds'],
    queryFn: () => api('GET /playgrounds'),
  });
  const create = useMutation({
    mutationFn: async (source: NewPlaygroundRequest | NamedFile[]) =>
      api('POST /playgrounds', { body: Array.isArray(source) ? await uploadRequest(source) : source }),
  });

  function start(source: NewPlaygroundRequest | NamedFile[]): void {
    if (!create.isPending)
      create.mutate(source, { onSuccess: ({ id }) => void navigate(url`/playground/${id}`) });
  }

  const source = create.variables;
  const chosen = Array.isArray(source)
    ? 'upload'
    : source?.from === 'example'
      ? `example:${source.example}`
      : source?.from;
  const starting = create.isPending ? chosen : undefined;
  const fromExample = chosen?.startsWith('example:');

  return (
    <Page title="Playground" lead="Try the change that worries you, on a cloud where nothing is at stake.">
      <JailNotice />
      <div className="start-cards">
        <div className="card start-card">
          <h2>
            <FilePlus aria-hidden />
            Start from nothing
          </h2>
          <p className="muted">
            An empty cloud and the whole workbench, with AWS, Azure and Google types under their real names.
          </p>
          <Button variant="primary" busy={starting === 'blank'} onClick={() => start({ from: 'blank' })}>
            New playground
          </Button>
        </div>
        <UploadCard busy={starting === 'upload'} onFiles={start} />
      </div>
      {!fromExample && <ErrorNotice error={create.error} />}
      <Loaded query={query}>
        {({ playgrounds, examples }) => (
          <>
            {playgrounds.length > 0 && (
              <section className="stack">
                <h2>Your playgrounds</h2>
                <ul className="plain-list card playground-list">
                  {playgrounds.map(({ id, title, updatedAt }) => (
                    <li key={id} className="row">
                      <Link className="grow truncate" to={url`/playground/${id}`}>
                        {title}
                      </Link>
                      <time className="muted small">{formatMoment(updatedAt)}</time>
                      <RenameButton id={id} title={title} />
                      <DeleteButton id={id} title={title} />
                    </li>
                  ))}
                </ul>
              </section>
            )}
            {examples.length > 0 && (
              <section className="stack">
                <div>
                  <h2>Examples</h2>
                  <p className="muted">Each is already built, with a change waiting to be planned.</p>
                </div>
                <ul className="plain-list examples">
                  {examples.map(({ id, title, summary }) => (
                    <li key={id} className="card start-card">
                      <h3>
                        <InlineText>{title}</InlineText>
                      </h3>
                      <div className="muted small">
                        <Markdown compact>{summary}</Markdown>
                      </div>
                      {chosen === `example:${id}` && <ErrorNotice error={create.error} />}
                      <Button
                        size="small"
                        aria-label={`Open ${title}`}
                        data-example={id}
                        busy={starting === `example:${id}`}
                        onClick={() => start({ from: 'example', example: id })}
                      >
                        Open
                      </Button>
                    </li>
                  ))}
                </ul>
              </section>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
