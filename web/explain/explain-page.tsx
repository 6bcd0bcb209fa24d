import { useMutation } from '@tanstack/react-query';
import { FileJson, FolderOpen, Lock } from 'lucide-react';
import { lazy, Suspense, useRef, useState, type ChangeEvent, type DragEvent, type ReactElement } from 'react';
import { messageOf, type PlanView } from '../../server/contract';
import { headline, markdownReport } from '../../server/plan';
import { CopyButton } from '../plan/copy-button';
import { PlanPanel } from '../plan/plan-panel';
import { Button } from '../ui/button';
import { CodeBlock } from '../ui/code-block';
import { plural } from '../ui/format';
import { InlineText } from '../ui/inline-text';
import { droppedFiles, namedFiles, type NamedFile } from '../ui/named-files';
import { Notice } from '../ui/notice';
import { Page } from '../ui/page';
import { Loading } from '../ui/states';
import { Tabs } from '../ui/tabs';
import { announce, toastError } from '../ui/toast';
import { sortFiles, type Chosen } from './chosen-files';
import { explainInWorker } from './explain-in-worker';
import './explain.css';

const GraphPanel = lazy(async () => ({ default: (await import('../plan/graph-panel')).GraphPanel }));

const COMMANDS = 'terraform plan -out=tfplan\nterraform show -json tfplan > plan.json';

async function examplePlan(): Promise<NamedFile[]> {
  const { default: text } = await import('./example-plan.json?raw');
  return [['example.json', new File([text], 'example.json')]];
}

function Views({ view }: { view: PlanView }): ReactElement {
  const [tab, setTab] = useState<'plan' | 'graph'>('plan');
  const graph = (
    <div className="explain-graph">
      <Suspense fallback={<Loading />}>
        <GraphPanel view={view} />
      </Suspense>
    </div>
  );
  return (
    <Tabs
      label="Views of the plan"
      className="card explain-views"
      value={tab}
      onChange={setTab}
      actions={<CopyButton text={() => markdownReport(view)}>Copy as Markdown</CopyButton>}
      tabs={[
        { id: 'plan', label: 'Plan', content: <PlanPanel view={view} /> },
        { id: 'graph', label: 'Graph', content: graph },
      ]}
    />
  );
}

export function ExplainPage(): ReactElement {
  const planInput = useRef<HTMLInputElement>(null);
  const folderInput = useRef<HTMLInputElement>(null);
  const [over, setOver] = useState(false);
  const [configuration, setConfiguration] = useState<NamedFile[]>([]);
  const [shown, setShown] = useState<Required<Chosen> & { view: PlanView }>();
  const explain = useMutation({
    mutationFn: explainInWorker,
    // Nothing is sent, so being offline is no reason to wait.
    networkMode: 'always',
  });

  function take(files: NamedFile[]): void {
    const chosen = sortFiles(files);
    const plan = chosen.plan ?? shown?.plan;
    // Configuration that went with one plan would give wrong lines for the next.
    const sources = chosen.configuration.length > 0 || shown ? chosen.configuration : configuration;
    if (!chosen.plan && chosen.configuration.length === 0)
      return toastError('That holds no plan and no .tf files.');
    setConfiguration(sources);
    if (!plan) return;
    explain.mutate(
      { plan, configuration: sources },
      {
        onSuccess: (view) => {
          setShown({ plan, configuration: sources, view });
          announce(headline(view));
        },
      },
    );
  }

  function picked({ target }: ChangeEvent<HTMLInputElement>): void {
    if (target.files?.length) take(namedFiles(target.files));
    target.value = '';
  }

  function dragged(event: DragEvent): void {
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') droppedFiles(event.dataTransfer).then(take, toastError);
  }

  const buttons = (
    <div className="row wrap">
      <Button
        variant={shown ? 'secondary' : 'primary'}
        icon={FileJson}
        busy={explain.isPending}
        onClick={() => planInput.current?.click()}
      >
        {shown ? 'Choose another plan' : 'Choose a plan'}
      </Button>
      <Button icon={FolderOpen} onClick={() => folderInput.current?.click()}>
        Add its configuration
      </Button>
    </div>
  );
  const withSource = `with ${plural((shown?.configuration ?? configuration).length, 'configuration file')}`;

  return (
    <div className="explain" data-over={over} onDragOver={dragged} onDragLeave={dragged} onDrop={dragged}>
      <Page
        title="Explain a plan"
        actions={shown && buttons}
        lead={
          shown ? (
            <>
              <code>{shown.plan.name}</code>
              {shown.configuration.length > 0 && `, ${withSource}`}. {headline(shown.view)}
            </>
          ) : (
            'Terraform says that something must be replaced. See why, how far it reaches, and how to avoid it.'
          )
        }
      >
        <input ref={planInput} type="file" hidden multiple aria-label="Plan file" onChange={picked} />
        <input
          ref={folderInput}
          type="file"
          hidden
          aria-label="Configuration folder"
          onChange={picked}
          {...{ webkitdirectory: '' }}
        />
        {explain.isError && (
          <Notice tone="danger" role="alert">
            <div className="explain-error">
              <InlineText>{messageOf(explain.error)}</InlineText>
            </div>
          </Notice>
        )}
        {shown ? (
          <Views view={shown.view} />
        ) : (
          <div className="card explain-drop stack">
            <h2>Drop a plan here</h2>
            <p className="muted">Make one with Terraform or OpenTofu:</p>
            <CodeBlock code={COMMANDS} />
            {buttons}
            <p className="muted small" role="status">
              {configuration.length > 0
                ? `The plan will be read ${withSource}.`
                : 'The configuration is optional. With it, values are followed through locals, down to the responsible line.'}
            </p>
            <p className="row small">
              <Lock aria-hidden />
              Your files stay in this browser. Sensitive values are hidden.
            </p>
            <Button variant="ghost" onClick={() => void examplePlan().then(take, toastError)}>
              See an example
            </Button>
          </div>
        )}
      </Page>
    </div>
  );
}
