import { onTestFinished } from 'vitest';

/** Has `process` report another system until the test ends. */
export function pretendToBeOn(platform: NodeJS.Platform) {
  const real = process.platform;
  Object.defineProperty(process, 'platform', { value: platform });
  onTestFinished(() => void Object.defineProperty(process, 'platform', { value: real }));
}
