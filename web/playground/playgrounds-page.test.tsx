import { fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, it } from 'vitest';
import { maxUploadBytes } from '../../server/contract';
import { renderPage } from '../testing/render';
import { refusal, stub } from '../testing/server';
import { status } from '../workbench/testing/mock-workspace';
import { PlaygroundsPage } from './playgrounds-page';

function show(reply: unknown = { id: 'new' }) {
  stub('get', '/status', status);
  stub('get', '/playgrounds', {
    playgrounds: [{ id: 'old', title: 'Trial', updatedAt: 0 }],
    examples: [{ id: 'rename', title: 'A rename', summary: '' }],
  });
  return { created: stub('post', '/playgrounds', reply), ...renderPage(<PlaygroundsPage />) };
}

function inFolder(path: string) {
  return Object.assign(new File(['x'], path.split('/').at(-1)!), { webkitRelativePath: path });
}

it('opens an example', async () => {
  const { user, router, created } = show();
  await user.click(await screen.findByRole('button', { name: 'Open A rename' }));
  await waitFor(() => expect(router.state.location.pathname).toBe('/playground/new'));
  expect(created).toEqual([{ from: 'example', example: 'rename' }]);
});

it('uploads the bytes as they are, and shows a refusal', async () => {
  const { user, created } = show(refusal(400, 'That zip is damaged.'));
  await user.upload(
    screen.getByLabelText('Files to upload'),
    new File([new Uint8Array([255, 254, 0])], 'code.zip'),
  );
  expect(await screen.findByRole('alert')).toHaveTextContent('That zip is damaged.');
  expect(created).toEqual([{ from: 'upload', files: [{ path: 'code.zip', base64: '//4A' }] }]);
});

it('uploads a folder under its name, without its downloads', async () => {
  const { user, created } = show();
  await user.upload(
    screen.getByLabelText('Folder to upload'),
    ['infra/app/main.tf', 'infra/.terraform/big', 'infra/.git/HEAD', 'infra/node_modules/a.js'].map(inFolder),
  );
  await waitFor(() =>
    expect(created).toEqual([{ from: 'upload', files: [{ path: 'infra/app/main.tf', base64: 'eA==' }] }]),
  );
});

it('uploads a dropped folder', async () => {
  const { created } = show();
  const file = { isFile: true, fullPath: '/infra/main.tf', file: (give) => give(new File(['x'], 'main.tf')) };
  const batches = [[file], []];
  const folder = {
    isDirectory: true,
    createReader: () => ({ readEntries: (give) => give(batches.shift()) }),
  };
  fireEvent.drop(screen.getByText('Bring your own code'), {
    dataTransfer: { files: [new File([], 'infra')], items: [{ webkitGetAsEntry: () => folder }] },
  });
  await waitFor(() =>
    expect(created).toEqual([{ from: 'upload', files: [{ path: 'infra/main.tf', base64: 'eA==' }] }]),
  );
});

it('refuses an upload that is too large without sending it', async () => {
  const { user, created } = show();
  await user.upload(
    screen.getByLabelText('Files to upload'),
    new File([new Uint8Array(maxUploadBytes + 1)], 'big.zip'),
  );
  expect(await screen.findByRole('alert')).toHaveTextContent('up to 48 MB');
  expect(created).toEqual([]);
});

it('deletes a playground only after asking', async () => {
  const { user } = show();
  const deletions = stub('delete', '/playgrounds/old');
  await user.click(await screen.findByRole('button', { name: 'Delete Trial' }));
  expect(deletions).toEqual([]);
  await user.click(screen.getByRole('button', { name: 'Delete' }));
  await waitFor(() => expect(deletions).toHaveLength(1));
});
