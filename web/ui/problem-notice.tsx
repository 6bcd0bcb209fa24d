import type { ReactElement } from 'react';
import type { ContentProblem } from '../../server/contract';
import { InlineText } from './inline-text';
import { Notice } from './notice';

/** A mistake in an author's files. */
export function ProblemNotice({
  problem: { lab, file, line, message, fix },
}: {
  problem: ContentProblem;
}): ReactElement {
  return (
    <Notice tone="danger">
      <strong>{lab ? `The lab ${lab} could not be loaded.` : 'Some content could not be loaded.'}</strong>{' '}
      <code>
        {file}:{line}
      </code>
      <p>
        <InlineText>{`${message} ${fix}`}</InlineText>
      </p>
    </Notice>
  );
}
