import { CircleAlert, CircleCheck, Info, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { messageOf } from '../../server/contract';
import type { Tone } from './badge';

const icons: Partial<Record<Tone, LucideIcon>> = {
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
};

interface NoticeProps {
  tone?: Tone;
  icon?: LucideIcon;
  role?: 'alert' | 'status';
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = 'accent', icon, role, action, children }: NoticeProps): ReactElement {
  const Icon = icon ?? icons[tone] ?? Info;
  return (
    <div className={`notice tone-${tone}`} role={role}>
      <Icon aria-hidden />
      <div className="notice-text grow">{children}</div>
      {action}
    </div>
  );
}

/** Draws nothing when there is no error. */
export function ErrorNotice({ error }: { error: unknown }): ReactElement | null {
  return error ? (
    <Notice tone="danger" role="alert">
      {messageOf(error)}
    </Notice>
  ) : null;
}
