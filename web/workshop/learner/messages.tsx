import { useMutation } from '@tanstack/react-query';
import { Megaphone, UserRoundCog, X, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { RoomView, SessionView } from '../../../server/contract';
import { api } from '../../api/client';
import type { Tone } from '../../ui/badge';
import { IconButton } from '../../ui/button';
import { formatMoment } from '../../ui/format';
import { InlineText } from '../../ui/inline-text';
import { Notice } from '../../ui/notice';
import { toastError } from '../../ui/toast';
import { useShowSession } from '../session';

interface MessageProps {
  remove: () => Promise<SessionView>;
  at: number;
  icon: LucideIcon;
  tone?: Tone;
  children: ReactNode;
}

function Message({ remove, at, children, ...look }: MessageProps): ReactElement {
  const dismiss = useMutation({
    mutationFn: remove,
    onSuccess: useShowSession(),
    onError: (error) => toastError(error),
  });
  return (
    <Notice
      {...look}
      action={
        <IconButton icon={X} label="Dismiss" busy={dismiss.isPending} onClick={() => dismiss.mutate()} />
      }
    >
      {children} <span className="muted small">· sent {formatMoment(at)}</span>
    </Notice>
  );
}

/** All that this person has yet to dismiss, in any browser. */
export function Messages({ room: { notices, announcements, dismissed } }: { room: RoomView }): ReactElement {
  return (
    <div className="room-messages">
      {notices.map(({ id, at, text }) => (
        <Message
          key={id}
          remove={() => api('DELETE /session/notices/:notice', { notice: id })}
          at={at}
          icon={UserRoundCog}
          tone="warning"
        >
          <InlineText>{text}</InlineText>
        </Message>
      ))}
      {announcements
        .filter(({ at }) => !dismissed.includes(at))
        .map(({ at, text }) => (
          <Message
            key={at}
            remove={() => api('DELETE /session/announcements/:at', { at })}
            at={at}
            icon={Megaphone}
          >
            <bdi>{text}</bdi>
          </Message>
        ))}
    </div>
  );
}
