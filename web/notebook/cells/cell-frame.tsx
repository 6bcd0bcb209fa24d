import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement, ReactNode } from 'react';
import type { CellView, TaskState } from '../../../server/contract';
import type { Tone } from '../../ui/badge';
import type { TaskIds } from '../lab-queries';
import './cells.css';

export interface CellProps<Kind extends CellView['kind']> {
  cell: Extract<CellView, { kind: Kind }>;
  ids: TaskIds;
  state: TaskState;
}

interface CellFrameProps extends ComponentProps<'section'> {
  label: string;
  icon: LucideIcon;
  tone: Tone;
  status?: ReactNode;
}

export function CellFrame({
  label,
  icon: Icon,
  tone,
  status,
  className = '',
  children,
  ...section
}: CellFrameProps): ReactElement {
  return (
    <section className={`cell ${className}`} {...section}>
      <div className="cell-label">
        <span className={`eyebrow tone-${tone}`}>
          <Icon aria-hidden />
          {label}
        </span>
        {status}
      </div>
      {children}
    </section>
  );
}
