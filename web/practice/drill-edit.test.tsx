import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { renderPage } from '../testing/render';
import { DrillEdit } from './drill-edit';

const before = `resource "net" "main" {
  range = "small"
}

resource "disk" "data" {
  size = 50
}

resource "server" "web" {
  net = net.main.id
}

resource "mount" "data" {
  disk   = disk.data.id
  server = server.web.id
}
`;

function show(after: string) {
  const record = { correct: 0, total: 0, available: 1 };
  return renderPage(<DrillEdit drill={{ address: 'mount.data', before, after, record }} />);
}

it('marks no line whose = has only moved', () => {
  show(before.replace('  size = 50', '  size      = 50\n  encrypted = true'));
  expect(screen.getByRole('insertion')).toHaveTextContent('encrypted = true');
  expect(screen.queryByRole('deletion')).not.toBeInTheDocument();
});

it('shows the way from the edit to the object, and the rest on request', async () => {
  const { user } = show(`${before.replace('small', 'large')}\nmoved {\n  from = a.b\n}\n`);
  const diff = screen.getByRole('figure');
  for (const text of ['"large"', 'net = net.main.id', 'server = server.web.id', 'from = a.b'])
    expect(diff).toHaveTextContent(text);
  expect(diff).not.toHaveTextContent('size = 50');
  await user.click(screen.getByRole('switch', { name: 'Show the whole file' }));
  expect(diff).toHaveTextContent('size = 50');
});
