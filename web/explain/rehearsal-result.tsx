import type { ReactElement } from 'react';
import type { RehearsalReport } from '../../server/contract';
import { adjustmentsHeading, verdictOf } from '../../server/plan';
import { InlineText } from '../ui/inline-text';
import { Notice } from '../ui/notice';

const MOST_SHOWN = 50;

function Sentences({ items }: { items: string[] }): ReactElement {
  return (
    <ul className="rehearsal-list small">
      {items.slice(0, MOST_SHOWN).map((text, index) => (
        <li key={index}>
          <InlineText>{text}</InlineText>
        </li>
      ))}
      {items.length > MOST_SHOWN && <li>And {items.length - MOST_SHOWN} more.</li>}
    </ul>
  );
}

export function RehearsalResult({ report }: { report: RehearsalReport }): ReactElement {
  const { same, summary, differences, error, adjustments, notices } = report;
  return (
    <>
      <Notice tone={same ? 'success' : summary === null ? 'danger' : 'warning'} role="status">
        {verdictOf(report)}
      </Notice>
      {differences.slice(0, MOST_SHOWN).map(({ address, original, rehearsal, reason }) => (
        <section key={address} className="rehearsal-difference">
          <h3>{address === null ? 'The whole plan' : <code>{address}</code>}</h3>
          <dl>
            {Object.entries({ Original: original, Rehearsal: rehearsal, 'Likely reason': reason }).map(
              ([label, text]) => (
                <div key={label}>
                  <dt className="muted">{label}</dt>
                  <dd>
                    <InlineText>{text}</InlineText>
                  </dd>
                </div>
              ),
            )}
          </dl>
        </section>
      ))}
      {differences.length > MOST_SHOWN && (
        <p className="muted small">
          The playground has all {differences.length} differences, in <code>rehearsal.txt</code>.
        </p>
      )}
      {error && (
        <details>
          <summary>Terraform's output</summary>
          <pre className="rehearsal-output">{error}</pre>
        </details>
      )}
      <Sentences items={notices} />
      {adjustments.length > 0 && (
        <details>
          <summary>{adjustmentsHeading(report)}</summary>
          <Sentences items={adjustments} />
        </details>
      )}
    </>
  );
}
