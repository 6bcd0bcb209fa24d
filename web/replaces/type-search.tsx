import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { api, url } from '../api/client';
import { TextField } from '../ui/field';
import { ErrorNotice } from '../ui/notice';

const MOST_SHOWN = 18;
const examples = [
  'aws_db_instance',
  'aws_kms_key',
  'azurerm_kubernetes_cluster',
  'azurerm_storage_account',
  'google_compute_disk',
  'google_sql_database_instance',
];

/** The types that hold every word, the shortest first. A pasted address or block header finds its type. */
function matching(types: string[], text: string): string[] {
  const tokens = text.toLowerCase().match(/\w+/g) ?? [];
  const pasted = tokens.length > 1 ? tokens.filter((token) => types.includes(token)) : [];
  const words = (pasted.length > 0 ? pasted.slice(0, 1) : tokens).flatMap((token) => token.split('_'));
  return types
    .filter((type) => words.every((word) => type.includes(word)))
    .sort((a, b) => a.length - b.length);
}

export function TypeSearch({ suggests }: { suggests: boolean }): ReactElement {
  const navigate = useNavigate();
  const [text, setText] = useState('');
  const types = useQuery({
    queryKey: ['replaces'],
    queryFn: () => api('GET /replaces'),
    staleTime: Infinity,
  });
  const isSearching = text.trim() !== '' && types.data !== undefined;
  const found = isSearching ? matching(types.data.types, text) : [];
  const shown = isSearching ? found.slice(0, MOST_SHOWN) : suggests ? examples : [];
  const count =
    found.length > MOST_SHOWN ? `${found.length} types match. Add a word to see fewer.` : 'No type matches.';
  return (
    <form
      role="search"
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();

        if (!found[0]) return;
        setText('');
        void navigate(url`/replaces/${found[0]}`);
      }}
    >
      <TextField
        label="Resource type"
        type="search"
        placeholder="aws bucket"
        autoComplete="off"
        spellCheck={false}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <ErrorNotice error={types.error} />
      {shown.length > 0 && (
        <ul
          className="plain-list replaces-types mono"
          aria-label={isSearching ? 'Matching types' : 'Examples'}
        >
          {shown.map((type) => (
            <li key={type}>
              <Link to={url`/replaces/${type}`} onClick={() => setText('')}>
                {type}
              </Link>
            </li>
          ))}
        </ul>
      )}
      {isSearching && (found.length === 0 || found.length > MOST_SHOWN) && (
        <p className="muted" role="status">
          {count}
        </p>
      )}
    </form>
  );
}
