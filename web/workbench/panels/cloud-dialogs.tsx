import { useState, type ReactElement } from 'react';
import type { CloudEditRequest, CloudItem, Json } from '../../../server/contract';
import { describeContents } from '../../../server/plan';
import { ConfirmDialog } from '../../ui/dialog';
import { TextField } from '../../ui/field';
import { useWorkspace } from '../session/workspace-context';

export type CloudAction = { kind: 'update' | 'delete'; item: CloudItem } | { kind: 'fail' };

interface FormProps {
  send: (request: CloudEditRequest) => Promise<unknown>;
  onClose: () => void;
}

function parseValue(text: string): Json {
  try {
    return JSON.parse(text) as Json;
  } catch {
    throw new Error('Write the value as JSON, such as "text", 3, true or {"Owner": "data"}.');
  }
}

function EditForm({ item, send, onClose }: FormProps & { item: CloudItem }): ReactElement {
  const names = Object.keys(item.attributes)
    .filter((name) => name !== 'id')
    .sort();
  const [name, setName] = useState(
    names.find((other) => other === 'tags' || other === 'labels') ?? names[0] ?? '',
  );
  const [typed, setTyped] = useState<Record<string, string>>({});

  function save(): unknown {
    const set = Object.fromEntries(Object.entries(typed).map(([key, text]) => [key, parseValue(text)]));
    return Object.keys(set).length > 0 && send({ action: 'update', uid: item.uid, set });
  }

  return (
    <ConfirmDialog
      title={`Edit ${item.name} by hand`}
      confirmLabel="Change the cloud"
      onConfirm={save}
      onClose={onClose}
    >
      <p>This is what a colleague does in a cloud console. Terraform finds out at its next plan.</p>
      <div className="field">
        <label htmlFor="cloud-attribute">Attribute</label>
        <select
          id="cloud-attribute"
          className="input mono"
          value={name}
          onChange={(event) => setName(event.target.value)}
        >
          {names.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
      </div>
      <div className="field">
        <label htmlFor="cloud-value">Value, as JSON</label>
        <textarea
          id="cloud-value"
          className="input mono"
          rows={6}
          spellCheck={false}
          value={typed[name] ?? JSON.stringify(item.attributes[name], null, 2)}
          onChange={(event) => setTyped({ ...typed, [name]: event.target.value })}
        />
      </div>
    </ConfirmDialog>
  );
}

function FailForm({ send, onClose }: FormProps): ReactElement {
  const [type, setType] = useState('');
  const [partial, setPartial] = useState(false);
  return (
    <ConfirmDialog
      title="Fail the next create"
      confirmLabel="Make it fail"
      onClose={onClose}
      onConfirm={() => send({ action: 'fail-next-create', type: type.trim() || undefined, partial })}
    >
      <TextField
        label="Resource type"
        className="mono"
        placeholder="aws_instance"
        hint="Leave it empty for any type."
        value={type}
        onChange={(event) => setType(event.target.value)}
      />
      <label className="row">
        <input type="checkbox" checked={partial} onChange={(event) => setPartial(event.target.checked)} />
        Fail part-way, so that Terraform taints the object
      </label>
    </ConfirmDialog>
  );
}

export function CloudDialog({ action, onClose }: { action: CloudAction; onClose: () => void }): ReactElement {
  const { session } = useWorkspace();
  function send(request: CloudEditRequest): Promise<unknown> {
    return session.change(() => session.api('POST /workspaces/:id/cloud', { body: request }));
  }

  if (action.kind === 'fail') return <FailForm send={send} onClose={onClose} />;
  const { item } = action;
  if (action.kind === 'update') return <EditForm item={item} send={send} onClose={onClose} />;
  return (
    <ConfirmDialog
      title={`Delete ${item.name} by hand?`}
      confirmLabel="Delete"
      danger
      onClose={onClose}
      onConfirm={() => send({ action: 'delete', uid: item.uid })}
    >
      <p>
        It leaves the cloud{item.contents.length > 0 && `, with ${describeContents(item.contents)}`}, and the
        state is not told. The History tab can undo this.
      </p>
    </ConfirmDialog>
  );
}
