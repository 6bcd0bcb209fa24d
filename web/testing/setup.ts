import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/react';
import { afterAll, afterEach, beforeAll, vi } from 'vitest';
import { server } from './server';
import { fakeSocket } from './socket';

vi.mock('socket.io-client', () => ({ io: () => fakeSocket }));
vi.mock('../workbench/editor/code-editor', () => import('../workbench/testing/plain-editor'));
vi.mock('../workbench/terminal/terminal', () => ({ default: () => null }));

configure({ asyncUtilTimeout: 15_000 });

// jsdom lays nothing out, so it lacks these.
globalThis.ResizeObserver = class {
  observe() {}
  unobserve() {}
  disconnect() {}
};
Element.prototype.scrollIntoView = () => {};
Element.prototype.scrollTo = () => {};

beforeAll(() => server.listen({ onUnhandledRequest: 'error' }));
afterEach(() => {
  cleanup();
  server.resetHandlers();
  fakeSocket.reset();
  localStorage.clear();
  sessionStorage.clear();
});
afterAll(() => {
  server.close();
  // Under test:quick the next file shares this worker, and must not inherit the pages' stores.
  vi.resetModules();
});
