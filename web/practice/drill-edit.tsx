import { useState, type ReactElement } from 'react';
import type { DrillView } from '../../server/contract';
import { DiffView } from '../ui/diff-view';
import { Switch } from '../ui/field';
import { bystanders, realigned } from './drill-diff';

/** Every block that bears on the answer, in full. The others are folded away until they are asked for. */
export function DrillEdit({ drill: { address, before, after } }: { drill: DrillView }): ReactElement {
  const [whole, setWhole] = useState(false);
  const folded = bystanders(before, after, address);
  return (
    <div className="stack drill-edit">
      <DiffView
        path="main.tf"
        before={realigned(before, after)}
        after={after}
        context={Infinity}
        folded={whole ? undefined : folded}
      />
      {folded.size > 0 && <Switch label="Show the whole file" checked={whole} onChange={setWhole} />}
    </div>
  );
}
