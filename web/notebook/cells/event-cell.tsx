import { useMutation } from '@tanstack/react-query';
import { Check, Zap } from 'lucide-react';
import type { ReactElement } from 'react';
import { api } from '../../api/client';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { InlineText } from '../../ui/inline-text';
import { Markdown } from '../../ui/markdown';
import { ErrorNotice } from '../../ui/notice';
import { announce } from '../../ui/toast';
import { useWorkspace } from '../../workbench/session/workspace-context';
import { useRefreshLabs } from '../lab-queries';
import { CellFrame, type CellProps } from './cell-frame';

export function EventCell({ cell, ids, state }: CellProps<'event'>): ReactElement {
  const { session } = useWorkspace();
  const refresh = useRefreshLabs();
  const fire = useMutation({
    mutationFn: () =>
      session.change(() => api('POST /labs/:lab/tasks/:task/events/:cell', { ...ids, cell: cell.id })),
    onSuccess: () => {
      announce(`It has happened: ${cell.title}`);
      return refresh();
    },
  });
  const fired = state.firedEvents.includes(cell.id);

  return (
    <CellFrame
      data-cell={`event:${cell.id}`}
      label="Event"
      icon={Zap}
      tone="warning"
      status={
        fired && (
          <Badge tone="warning" icon={Check}>
            Happened
          </Badge>
        )
      }
    >
      <h3>
        <InlineText>{cell.title}</InlineText>
      </h3>
      <Markdown compact>{cell.text}</Markdown>
      <ErrorNotice error={fire.error} />
      <div>
        <Button
          variant={fired ? 'secondary' : 'primary'}
          busy={fire.isPending}
          onClick={() => (fired ? session.panel.set('history') : fire.mutate())}
        >
          {fired ? 'See it in History' : 'Let it happen'}
        </Button>
      </div>
    </CellFrame>
  );
}
