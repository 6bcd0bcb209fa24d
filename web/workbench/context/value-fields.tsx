import { Plus, X } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import type { FileEntry, RunContext } from '../../../server/contract';
import { Badge } from '../../ui/badge';
import { Button, IconButton } from '../../ui/button';

interface VariableFilesProps {
  files: FileEntry[];
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

export function VariableFiles({ files, chosen, onChange }: VariableFilesProps): ReactElement {
  const present = files.filter(({ kind }) => kind === 'file').map(({ path }) => path);
  const offered = [...new Set([...present.filter((path) => /\.tfvars(\.json)?$/.test(path)), ...chosen])];
  return (
    <fieldset className="field context-list">
      <legend>Variable files</legend>
      {offered.map((path) => (
        <label key={path} className="row">
          <input
            type="checkbox"
            checked={chosen.includes(path)}
            onChange={({ target }) =>
              onChange(target.checked ? [...chosen, path] : chosen.filter((other) => other !== path))
            }
          />
          <span className="mono grow truncate">{path}</span>
          {!present.includes(path) && <Badge tone="warning">missing</Badge>}
          {chosen.length > 1 && chosen.includes(path) && (
            <Badge>
              {chosen.indexOf(path) + 1} of {chosen.length}
            </Badge>
          )}
        </label>
      ))}
      <p className="muted small">
        {offered.length === 0
          ? 'There is no .tfvars file here yet.'
          : 'A file ticked later wins. Terraform reads terraform.tfvars and *.auto.tfvars in the root by itself.'}
      </p>
    </fieldset>
  );
}

type Variable = RunContext['variables'][number];

interface VariablesProps {
  variables: Variable[];
  onChange: (variables: Variable[]) => void;
}

export function Variables({ variables, onChange }: VariablesProps): ReactElement {
  const addButton = useRef<HTMLButtonElement>(null);
  const [added, setAdded] = useState<Variable>();

  function add(): void {
    const blank = { name: '', value: '' };
    setAdded(blank);
    onChange([...variables, blank]);
  }

  function remove(index: number): void {
    onChange(variables.toSpliced(index, 1));
    addButton.current?.focus();
  }

  return (
    <fieldset className="field context-list">
      <legend>Variables</legend>
      {variables.map((variable, index) => (
        <div key={index} className="row">
          {(['name', 'value'] as const).map((part) => (
            <input
              key={part}
              className="input mono grow"
              aria-label={`Variable ${index + 1}: ${part}`}
              placeholder={part}
              value={variable[part]}
              onChange={({ target }) =>
                onChange(variables.with(index, { ...variable, [part]: target.value }))
              }
              autoFocus={part === 'name' && variable === added}
              spellCheck={false}
              autoComplete="off"
            />
          ))}
          <IconButton icon={X} label={`Remove variable ${index + 1}`} onClick={() => remove(index)} />
        </div>
      ))}
      <div>
        <Button ref={addButton} size="small" icon={Plus} onClick={add}>
          Add a variable
        </Button>
      </div>
      <p className="muted small">
        These win over every file. Write a string without quotes. Values are stored and shown as plain text.
      </p>
    </fieldset>
  );
}
