import { CircleCheck, CircleX, FileWarning, Wrench, type LucideIcon } from 'lucide-react';
import type { Outcome } from '../../server/contract';
import type { Tone } from './badge';

export const outcomes: Record<Outcome, { title: string; tone: Tone; icon: LucideIcon }> = {
  passed: { title: 'Passed', tone: 'success', icon: CircleCheck },
  'not-yet': { title: 'Not yet', tone: 'danger', icon: CircleX },
  'cannot-grade': { title: 'Cannot be graded', tone: 'warning', icon: FileWarning },
  fault: { title: 'Grader fault', tone: 'neutral', icon: Wrench },
};
