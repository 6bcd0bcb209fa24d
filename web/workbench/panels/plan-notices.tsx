import type { ReactElement } from 'react';
import type { Marker, PlanFailure } from '../../../server/contract';
import { AnsiOutput } from '../../ui/ansi-output';
import { InlineText } from '../../ui/inline-text';
import { Notice } from '../../ui/notice';

const mostNamed = 5;

function describeDone(done: PlanFailure['done']): string {
  if (done.length === 0) return 'It created, changed and destroyed nothing.';
  const parts = (['destroyed', 'created', 'updated'] as const).flatMap((verb) => {
    const names = done.filter(({ change }) => change === verb).map(({ type, name }) => `\`${type}\` ${name}`);
    const more = names.length > mostNamed ? ` and ${names.length - mostNamed} more` : '';
    return names.length === 0 ? [] : `${verb} ${names.slice(0, mostNamed).join(', ')}${more}`;
  });
  return `Before it stopped, it ${parts.join('; ')}. Terraform does not undo that.`;
}

/** From the line of the first error on, since a long plan comes before it. */
function errorsIn(text: string): string {
  const first = text.indexOf('Error: ');
  return (first < 0 ? text : text.slice(text.lastIndexOf('\n', first) + 1)).trim();
}

export function FailureNotice({ failure, open }: { failure: PlanFailure; open: boolean }): ReactElement {
  return (
    <Notice tone="danger">
      <strong>
        <code>{failure.command}</code> did not finish.
      </strong>{' '}
      <InlineText>{describeDone(failure.done)}</InlineText>
      <details open={open}>
        <summary>What Terraform said</summary>
        <AnsiOutput text={errorsIn(failure.text)} />
      </details>
    </Notice>
  );
}

export function ChangedWhileWaiting(): ReactElement {
  return (
    <Notice tone="warning" role="status">
      The code or the cloud has changed since this plan was made, and <code>yes</code> still applies this
      plan. To apply things as they are now, answer <code>no</code> and run the command again.
    </Notice>
  );
}

export function LiveErrors({ markers }: { markers: Marker[] }): ReactElement[] {
  return markers
    .filter(({ severity }) => severity === 'error')
    .map(({ summary, detail, range }, index) => (
      <Notice key={index} tone="danger">
        <strong>Error: {summary}</strong> {range && <code>{`${range.path}:${range.startLine}`}</code>}
        <p>{detail}</p>
      </Notice>
    ));
}
