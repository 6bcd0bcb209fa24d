import { fireEvent, screen } from '@testing-library/react';
import { useState } from 'react';
import { describe, expect, it, vi } from 'vitest';
import { renderPage } from '../testing/render';
import { Button } from './button';
import { Dialog } from './dialog';

/** The nth press of a quick series, on whatever is under the pointer by then. */
function press(element, detail) {
  fireEvent.pointerDown(element);
  const selects = fireEvent.mouseDown(element, { detail });
  fireEvent.click(element, { detail });
  return selects;
}

function button(name) {
  return screen.getByRole('button', { name });
}

function Pager() {
  const [page, setPage] = useState(1);
  return (
    <div key={page}>
      <p>Page {page}</p>
      <Button repeatable={page < 3} onClick={() => setPage(page + 1)}>
        {page < 3 ? 'Next' : 'Finish'}
      </Button>
    </div>
  );
}

function Asker() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Reset</Button>
      {open && (
        <Dialog title="Reset?" onClose={() => setOpen(false)}>
          Sure?
        </Dialog>
      )}
    </>
  );
}

describe('a double click', () => {
  it('presses a button once, while separate clicks and keys all count', async () => {
    const pressed = vi.fn();
    const { user } = renderPage(<Button onClick={pressed}>Hint</Button>);
    await user.dblClick(button('Hint'));
    expect(pressed).toHaveBeenCalledTimes(1);
    await user.click(button('Hint'));
    await user.keyboard('{Enter}{Enter}');
    expect(pressed).toHaveBeenCalledTimes(4);
  });

  it('does not hit what has moved under the pointer', () => {
    const pressed = vi.fn();
    renderPage(
      <>
        <Button>First row</Button>
        <Button onClick={pressed} onMouseDown={pressed}>
          Next row
        </Button>
      </>,
    );
    press(button('First row'), 1);
    press(button('Next row'), 2);
    expect(pressed).not.toHaveBeenCalled();
  });

  it('leaves open the dialog that it opened, which a later click outside closes', async () => {
    const { user } = renderPage(<Asker />);
    await user.click(button('Reset'));
    const overlay = document.querySelector('.dialog-overlay');
    press(overlay, 2);
    expect(screen.getByRole('dialog')).toBeVisible();
    press(overlay, 1);
    expect(screen.queryByRole('dialog')).toBeNull();
  });

  it('counts every press of a repeatable button, until another takes its place', () => {
    renderPage(<Pager />);
    for (const detail of [1, 2, 3]) press(screen.getByRole('button'), detail);
    expect(screen.getByText('Page 3')).toBeVisible();
  });

  it('still selects a word, in prose and in a label', () => {
    renderPage(
      <>
        <p>prose</p>
        <label>
          <input type="checkbox" /> option
        </label>
      </>,
    );
    for (const text of ['prose', 'option']) {
      press(screen.getByText(text), 1);
      expect(press(screen.getByText(text), 2)).toBe(true);
    }
    expect(screen.getByRole('checkbox')).toBeChecked();
  });
});

it('presses a button once for an Enter key that is held down', async () => {
  const pressed = vi.fn();
  const { user } = renderPage(<Button onClick={pressed}>Hint</Button>);
  await user.tab();
  await user.keyboard('{Enter}');
  expect(fireEvent.keyDown(button('Hint'), { key: 'Enter', repeat: true })).toBe(false);
  expect(pressed).toHaveBeenCalledTimes(1);
});
