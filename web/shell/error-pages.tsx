import type { ReactElement } from 'react';
import { Link, useRouteError } from 'react-router';
import { Button } from '../ui/button';
import { ErrorNotice } from '../ui/notice';
import { Page } from '../ui/page';

export function NotFoundPage(): ReactElement {
  return (
    <Page title="No such page" lead="The address may be mistyped, or the page may have been deleted.">
      <p>
        <Link to="/labs">Go to the labs</Link>
      </p>
    </Page>
  );
}

export function RouteErrorPage(): ReactElement {
  return (
    <Page title="This page stopped working" lead="Reloading usually helps.">
      <ErrorNotice error={useRouteError()} />
      <p>
        <Button onClick={() => location.reload()}>Reload</Button>
      </p>
    </Page>
  );
}
