import type { ReactElement } from 'react';
import type { ExamRules } from '../../../server/contract';
import { percent } from '../format';

export function ExamDisclaimer({ rules }: { rules: ExamRules }): ReactElement {
  return (
    <p className="muted small">
      The length of this exam and its pass mark, {percent(rules.passMark)}, are our own. Planlab is not
      affiliated with HashiCorp, and a score here does not predict a result in its exam.
    </p>
  );
}
