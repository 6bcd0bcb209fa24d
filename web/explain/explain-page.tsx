import { FileJson, FlaskConical, FolderOpen, Lock } from 'lucide-react';
import {
  lazy,
  Suspense,
  useEffect,
  useRef,
  useState,
  type ChangeEvent,
  type DragEvent,
  type ReactElement,
} from 'react';
import type { PlanView } from '../../server/contract';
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
import { toastError } from '../ui/toast';
import { addConfiguration, startOver, take, useExplaining } from './explaining';
import { RehearseDialog } from './rehearse-dialog';
import './explain.css';

const GraphPanel = lazy(async () => ({ default: (await import('../plan/graph-panel')).GraphPanel }));

const COMMANDS = 'terraform plan -out=tfplan\nterraform show -json tfplan > plan.json';

async function examplePlan(): Promise<NamedFile[]> {
  const { default: text } = await import('./example-plan.json?raw');
  return [['example.json', new File([text], 'example.json')]];
}

function pasted({ target, clipboardData }: ClipboardEvent): void {
  if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) return;
  const text = clipboardData?.getData('text');
  if (text) take([['Pasted text', new File([text], 'Pasted text')]]);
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
  const [rehearsing, setRehearsing] = useState(false);
  const { plans, state, shown, configuration, companions, error, busy, turn } = useExplaining();
  const rehearsed = state ? [state] : plans;

  useEffect(() => {
    document.addEventListener('paste', pasted);
    return () => document.removeEventListener('paste', pasted);
  }, []);

  function picked({ target }: ChangeEvent<HTMLInputElement>, receive: (files: NamedFile[]) => void): void {
    if (target.files?.length) receive(namedFiles(target.files));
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
        variant={rehearsed.length > 0 ? 'secondary' : 'primary'}
        icon={FileJson}
        busy={busy}
        onClick={() => planInput.current?.click()}
      >
        {shown ? 'Choose another plan' : 'Choose a plan'}
      </Button>
      <Button icon={FolderOpen} onClick={() => folderInput.current?.click()}>
        Add its configuration
      </Button>
      {(shown ?? state) && (
        <Button variant="primary" icon={FlaskConical} onClick={() => setRehearsing(true)}>
          Rehearse this
        </Button>
      )}
      {(rehearsed.length > 0 || configuration.length > 0) && (
        <Button variant="ghost" onClick={startOver}>
          Start over
        </Button>
      )}
    </div>
  );
  const withSource = `with ${plural(configuration.length, 'configuration file')}`;

  return (
    <div className="explain" data-over={over} onDragOver={dragged} onDragLeave={dragged} onDrop={dragged}>
      <Page
        title="Explain a plan"
        actions={shown && buttons}
        lead={
          shown ? (
            <>
              <code>{shown.names.join(', ')}</code>
              {configuration.length > 0 && `, ${withSource}`}. {headline(shown.view)}
            </>
          ) : (
            'Terraform says that something must be replaced. See why, how far it reaches, and how to avoid it.'
          )
        }
      >
        <input
          ref={planInput}
          type="file"
          hidden
          multiple
          aria-label="Plan file"
          onChange={(event) => picked(event, take)}
        />
        <input
          ref={folderInput}
          type="file"
          hidden
          aria-label="Configuration folder"
          onChange={(event) => picked(event, addConfiguration)}
          {...{ webkitdirectory: '' }}
        />
        {error !== undefined && (
          <Notice tone="danger" role="alert">
            <div className="explain-error">
              <InlineText>{error}</InlineText>
            </div>
          </Notice>
        )}
        {state && (
          <Notice role="status">
            <code>{state[0]}</code> is a state file, so there is no plan to explain. With its configuration,
            you can rehearse changes to it in a playground.
          </Notice>
        )}
        {shown ? (
          <Views key={turn} view={shown.view} />
        ) : (
          <div className="card explain-drop stack">
            <h2>Drop a plan here</h2>
            <p className="muted">
              Or paste its text, from a terminal, a CI log or a pull request. Its JSON tells more:
            </p>
            <CodeBlock code={COMMANDS} />
            {buttons}
            <p className="muted small" role="status">
              {configuration.length > 0
                ? `The ${state ? 'state' : 'plan'} will be read ${withSource}.`
                : state
                  ? 'A state needs its configuration.'
                  : 'The configuration is optional. With it, values are followed through locals, down to the responsible line.'}
            </p>
            <p className="row small">
              <Lock aria-hidden />
              Your files stay in this browser, unless you rehearse them. Sensitive values are hidden.
            </p>
            <Button variant="ghost" onClick={() => void examplePlan().then(take, toastError)}>
              See an example
            </Button>
          </div>
        )}
      </Page>
      {rehearsing && (
        <RehearseDialog
          originals={rehearsed}
          files={[...configuration, ...companions]}
          onAddConfiguration={() => folderInput.current?.click()}
          onClose={() => setRehearsing(false)}
        />
      )}
    </div>
  );
}
