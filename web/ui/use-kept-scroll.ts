import { useEffect, type RefObject } from 'react';
import { readTab, writeTab } from './local-storage';

/** Brings an element back to where it was scrolled in this tab, once enough of its content has loaded. */
export function useKeptScroll(ref: RefObject<HTMLElement | null>, name: string): void {
  useEffect(() => (ref.current ? keepScroll(ref.current, `scroll:${name}`) : undefined), [ref, name]);
}

function keepScroll(element: HTMLElement, key: string): () => void {
  const wanted = Number(readTab(key));
  const listening = new AbortController();
  const options = { signal: listening.signal, passive: true };
  const growth = new MutationObserver(restore);
  let restoring = wanted > 0;

  function stopRestoring(): void {
    restoring = false;
    growth.disconnect();
  }

  function restore(): void {
    element.scrollTop = wanted;
    if (element.scrollTop >= wanted - 1) stopRestoring();
  }

  element.addEventListener('scroll', () => restoring || writeTab(key, String(element.scrollTop)), options);
  // The content may never be that long again, and must not move under someone who has begun to read.
  for (const name of ['wheel', 'pointerdown', 'keydown']) addEventListener(name, stopRestoring, options);
  if (restoring) {
    growth.observe(element, { childList: true, subtree: true });
    restore();
  }
  return () => {
    listening.abort();
    stopRestoring();
  };
}
