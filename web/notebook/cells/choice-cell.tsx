import { useMutation } from '@tanstack/react-query';
import { Check, CircleHelp, Telescope, X } from 'lucide-react';
import { useId, useRef, useState, type ReactElement } from 'react';
import { api } from '../../api/client';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { ChoiceList, MarkedChoices } from '../../ui/choices';
import { InlineText } from '../../ui/inline-text';
import { Markdown } from '../../ui/markdown';
import { ErrorNotice } from '../../ui/notice';
import { announce } from '../../ui/toast';
import { useRefreshLabs } from '../lab-queries';
import { CellFrame, type CellProps } from './cell-frame';
import { CellOutput } from './cell-output';

const kinds = {
  predict: { label: 'Predict', icon: Telescope, route: 'predictions', submit: 'Lock in and run the plan' },
  question: { label: 'Question', icon: CircleHelp, route: 'questions', submit: 'Answer' },
} as const;

/** A prediction, which a real plan marks, or a question. The first answer stands. */
export function ChoiceCell({ cell, ids, state }: CellProps<'predict' | 'question'>): ReactElement {
  const { label, icon, route, submit } = kinds[cell.kind];
  const multiple = cell.kind === 'question' && cell.multiple;
  const id = useId();
  const frame = useRef<HTMLElement>(null);
  const refresh = useRefreshLabs();
  const [choices, setChoices] = useState<number[]>([]);

  const send = useMutation({
    mutationFn: () => {
      if (choices.length === 0) throw new Error('Choose an answer first.');
      return api(`POST /labs/:lab/tasks/:task/${route}/:cell`, { ...ids, cell: cell.id, body: { choices } });
    },
    onSuccess: async (answer) => {
      if (frame.current?.contains(document.activeElement)) frame.current.focus({ preventScroll: true });
      const right = cell.options.filter((_, index) => answer.options[index]?.correct);
      announce(answer.correct ? 'Correct.' : `Not quite. The answer is: ${right.join('; ')}`);
      await refresh();
    },
  });
  const answer = state.answers[cell.id];

  const status =
    answer &&
    (answer.correct ? (
      <Badge tone="success" icon={Check}>
        Correct
      </Badge>
    ) : (
      <Badge tone="warning" icon={X}>
        Not quite
      </Badge>
    ));
  return (
    <CellFrame
      ref={frame}
      tabIndex={-1}
      data-cell={`${cell.kind}:${cell.id}`}
      label={label}
      icon={icon}
      tone="read"
      status={status}
    >
      <div id={id}>
        <Markdown>{cell.prompt}</Markdown>
      </div>
      {answer ? (
        <MarkedChoices options={cell.options} choices={answer.choices} marks={answer.options} />
      ) : (
        <form
          className="stack"
          onSubmit={(event) => {
            event.preventDefault();
            if (!send.isPending) send.mutate();
          }}
        >
          <ChoiceList
            options={cell.options}
            choices={choices}
            multiple={multiple}
            labelledBy={id}
            onChange={setChoices}
          />
          <ErrorNotice error={send.error} />
          <div className="row">
            <Button
              type="submit"
              variant={choices.length > 0 ? 'primary' : 'secondary'}
              busy={send.isPending}
            >
              {submit}
            </Button>
            {multiple && <span className="muted small">Choose all that apply.</span>}
          </div>
        </form>
      )}
      {answer?.plan && (
        <details className="cell-details" open={send.isSuccess}>
          <summary>
            What Terraform printed, on a copy: <InlineText>{`\`${answer.plan.command}\``}</InlineText>
          </summary>
          <CellOutput title={answer.plan.command} text={answer.plan.output} />
        </details>
      )}
    </CellFrame>
  );
}
