import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { refusal, stub } from '../../testing/server';
import { mockWorkspace } from '../testing/mock-workspace';
import { Drafts } from './drafts';

const patience = { timeout: 15_000 };

async function openTab() {
  const drafts = new Drafts('w');
  drafts.start();
  onTestFinished(() => drafts.store.set(new Map()));
  await drafts.load('main.tf');
  return drafts;
}

describe('autosave', () => {
  it('saves by itself after an edit, and then keeps no copy in the browser', async () => {
    const { files } = mockWorkspace({ 'main.tf': 'a' });
    const drafts = await openTab();
    drafts.edit('main.tf', 'ab');
    expect(localStorage).toHaveLength(1);
    await vi.waitFor(() => expect(drafts.unsaved()).toEqual([]), patience);
    expect(files.get('main.tf')).toBe('ab');
    expect(localStorage).toHaveLength(0);
  });

  it('saves what is typed while a save is on its way', async () => {
    const { files } = mockWorkspace({ 'main.tf': 'a' });
    const drafts = await openTab();
    drafts.edit('main.tf', 'ab');
    const flushed = drafts.flush();
    await Promise.resolve();
    drafts.edit('main.tf', 'abc');
    await flushed;
    expect(files.get('main.tf')).toBe('abc');
  });

  it('keeps trying while the server is away', async () => {
    const { files, state } = mockWorkspace({ 'main.tf': 'a' });
    const drafts = await openTab();
    state.network = 'down';
    drafts.edit('main.tf', 'ab');
    await expect(drafts.flush()).rejects.toThrow(
      'main.tf is not saved. The Planlab server cannot be reached',
    );
    state.network = 'up';
    await vi.waitFor(() => expect(files.get('main.tf')).toBe('ab'), patience);
  });

  it('brings back edits from a visit that could not save them', async () => {
    const { files, state } = mockWorkspace({ 'main.tf': 'a' });
    const before = await openTab();
    state.network = 'down';
    before.edit('main.tf', 'ab');
    before.stop();
    await expect(before.flush()).rejects.toThrow();

    state.network = 'up';
    await (await openTab()).flush();
    expect(files.get('main.tf')).toBe('ab');
  });

  it('does not take its own unanswered save for a conflict', async () => {
    const { files, state } = mockWorkspace({ 'main.tf': 'a' });
    const drafts = await openTab();
    state.network = 'loses-answers';
    drafts.edit('main.tf', 'ab');
    await expect(drafts.flush()).rejects.toThrow();
    state.network = 'up';
    drafts.edit('main.tf', 'abc');
    await drafts.flush();
    expect(files.get('main.tf')).toBe('abc');
  });

  it('does not take it for one after a reload either', async () => {
    const { files, state } = mockWorkspace({ 'main.tf': 'a' });
    const before = await openTab();
    state.network = 'loses-answers';
    before.edit('main.tf', 'ab');
    await expect(before.flush()).rejects.toThrow();
    before.edit('main.tf', 'abc');
    before.store.set(new Map());

    state.network = 'up';
    await (await openTab()).flush();
    expect(files.get('main.tf')).toBe('abc');
  });

  it('passes on why the server refused, and keeps the text', async () => {
    mockWorkspace({ 'main.tf': 'a' });
    stub('put', '/workspaces/w/file', refusal(507, 'The disk is full.'));
    const drafts = await openTab();
    drafts.edit('main.tf', 'ab');
    await expect(drafts.flush()).rejects.toThrow('The disk is full.');
    expect(drafts.get('main.tf')).toMatchObject({ content: 'ab', dirty: true });
  });

  it('ignores a damaged copy in the browser', async () => {
    mockWorkspace({ 'main.tf': 'a' });
    localStorage.setItem('planlab:drafts:w', '{"main.tf": {"content": 3');
    expect((await openTab()).get('main.tf')).toMatchObject({ content: 'a', dirty: false });
  });
});

describe('two tabs', () => {
  async function conflict() {
    const workspace = mockWorkspace({ 'main.tf': 'a' });
    const [first, second] = [await openTab(), await openTab()];
    first.edit('main.tf', 'first');
    await first.flush();
    second.edit('main.tf', 'second');
    await expect(second.flush()).rejects.toThrow('also changed elsewhere');
    return { ...workspace, second };
  }

  it('overwrites neither side until one is chosen', async () => {
    const { files, view, second } = await conflict();
    await second.follow(view().files);
    expect(files.get('main.tf')).toBe('first');
    expect(second.get('main.tf')?.content).toBe('second');
  });

  it.each([
    ['mine', ['second']],
    ['theirs', ['first']],
    ['both', ['first', 'second']],
  ] as const)('resolves with %s', async (resolution, contents) => {
    const { files, second } = await conflict();
    await second.resolve('main.tf', resolution);
    expect([...files.values()]).toEqual(contents);
    expect(second.get('main.tf')).toMatchObject({ content: contents[0], dirty: false });
  });

  it('can bring back a file that was deleted during the edit', async () => {
    const { files, write } = mockWorkspace({ 'main.tf': 'a' });
    const drafts = await openTab();
    write('main.tf', null);
    drafts.edit('main.tf', 'ab');
    await expect(drafts.flush()).rejects.toThrow();
    await drafts.resolve('main.tf', 'mine');
    expect(files.get('main.tf')).toBe('ab');
  });

  it('follows the other tab when it has no edit of its own', async () => {
    const { write, view } = mockWorkspace({ 'main.tf': 'a' });
    const drafts = await openTab();
    write('main.tf', 'theirs');
    await drafts.follow(view().files);
    expect(drafts.get('main.tf')?.content).toBe('theirs');
  });
});
