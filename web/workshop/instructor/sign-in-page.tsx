import { useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ReactElement } from 'react';
import { api } from '../../api/client';
import { ErrorNotice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Loading } from '../../ui/states';

export function SignInPage(): ReactElement {
  const [key] = useState(location.hash.slice(1));
  const { isSuccess, error } = useQuery({
    queryKey: ['sign-in'],
    queryFn: () => api('POST /session/instructor', { body: { key } }),
  });
  // The key leaves the address bar at once, since this screen may be on a projector.
  useEffect(() => history.replaceState(history.state, '', location.pathname), []);
  useEffect(() => {
    if (isSuccess) location.replace('/workshops');
  }, [isSuccess]);
  // Pasting the right link over a wrong one changes only the part after the #, which loads nothing.
  useEffect(() => {
    const reload = (): void => location.reload();
    addEventListener('hashchange', reload);
    return () => removeEventListener('hashchange', reload);
  }, []);

  if (!error) return <Loading label="Signing you in…" />;
  return (
    <Page title="You are not signed in">
      <ErrorNotice error={error} />
    </Page>
  );
}
