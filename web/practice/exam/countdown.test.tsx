import { act, render, screen } from '@testing-library/react';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Countdown } from './countdown';

it('shows 0:01 only while there is time left, whenever the page was opened', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const onExpired = vi.fn();
  render(<Countdown endsAt={Date.now() + 2300} onExpired={onExpired} />);

  act(() => void vi.advanceTimersByTime(2299));
  expect(screen.getByRole('timer')).toHaveTextContent('0:01');
  expect(onExpired).not.toHaveBeenCalled();

  act(() => void vi.advanceTimersByTime(1));
  expect(screen.getByRole('timer')).toHaveTextContent('0:00');
  expect(onExpired).toHaveBeenCalledOnce();
});
