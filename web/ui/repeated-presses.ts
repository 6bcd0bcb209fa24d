// The first press of a double click changes the page, so the second one repeats the action, takes it back,
// or hits whatever has moved under the pointer. Here it is dropped, before any handler hears of it.

const controls = 'button, a, summary, label, [type=checkbox], [type=radio], [role=treeitem], .dialog-overlay';

function controlAt({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(controls) : null;
}

/** The name of a control that is meant to be pressed in quick succession. It may be drawn anew between presses. */
function repeatableName(control: Element | null): string | null {
  if (!control?.hasAttribute('data-repeatable')) return null;
  return control.getAttribute('aria-label') ?? control.textContent;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Makes a double click, or a held Enter key, press a control once. Returns the function that stops it. */
export function ignoreRepeatedPresses(): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let first: Element | null = null;
  let firstName: string | null = null;

  function isRepeat(event: MouseEvent): boolean {
    if (event.detail < 2 || !first) return false;
    return firstName === null || firstName !== repeatableName(controlAt(event));
  }

  function onMouseDown(event: MouseEvent): void {
    if (event.detail < 2) {
      first = controlAt(event);
      firstName = repeatableName(first);
    }
    // On the same control, going down again only selects a word of its text.
    else if (isRepeat(event) && controlAt(event) !== first) drop(event);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const control = controlAt(event);
    if (event.repeat && event.key === 'Enter' && control && repeatableName(control) === null) drop(event);
  }

  addEventListener('mousedown', onMouseDown, options);
  addEventListener('click', (event) => isRepeat(event) && drop(event), options);
  addEventListener('keydown', onKeyDown, options);
  return () => listening.abort();
}
