import { useMutation, useQuery } from '@tanstack/react-query';
import { ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ProvenFix } from '../../../server/contract';
import { Button } from '../../ui/button';
import { DiffView } from '../../ui/diff-view';
import { plural } from '../../ui/format';
import { InlineText } from '../../ui/inline-text';
import { ErrorNotice, Notice } from '../../ui/notice';
import { Spinner } from '../../ui/spinner';
import { toast, toastError } from '../../ui/toast';
import { useWorkspace } from '../session/workspace-context';

/** Only the fixes that a real plan on a copy has shown to work. */
export function ProvenFixes(): ReactElement | null {
  const { session, workspace } = useWorkspace();
  const fixes = useQuery({
    queryKey: ['fixes', session.id, workspace.revision],
    queryFn: ({ signal }) => session.api('POST /workspaces/:id/fixes', { signal }),
    staleTime: Infinity,
  });
  const apply = useMutation({
    mutationFn: (fix: ProvenFix) =>
      session.change(() => session.api('POST /workspaces/:id/fixes/:fix', { fix: fix.id })),
    onSuccess: () => toast('The fix is in your code. The History tab can undo it.'),
    onError: toastError,
  });

  if (fixes.data?.length === 0) return null;
  return (
    <div className="proven-fixes">
      {fixes.isPending && (
        <p className="row muted small">
          <Spinner />
          Trying fixes on a copy…
        </p>
      )}
      <ErrorNotice error={fixes.error} />
      {fixes.data?.map((fix) => (
        <Notice
          key={fix.id}
          tone="success"
          icon={ShieldCheck}
          action={
            <Button size="small" busy={apply.isPending} onClick={() => apply.mutate(fix)}>
              Try this fix
            </Button>
          }
        >
          <details>
            <summary>
              <strong>
                <InlineText>{fix.title}</InlineText>
              </strong>{' '}
              saves {plural(fix.saves.length, 'object')} in a real plan
            </summary>
            <div className="stack">
              <InlineText>{`It saves ${fix.saves.map((address) => `\`${address}\``).join(', ')}. ${fix.cost}`}</InlineText>
              {fix.files.map((file) => (
                <DiffView key={file.path} {...file} />
              ))}
            </div>
          </details>
        </Notice>
      ))}
    </div>
  );
}
