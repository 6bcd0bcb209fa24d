import { useSyncExternalStore } from 'react';
import type { ExamEntry } from '../../../server/contract';
import { localKeys, readLocal, writeLocal } from '../../ui/local-storage';

/** A change to an exam that the server has yet to confirm. */
export interface Unsent {
  key: string;
  exam: string;
  entry: ExamEntry & { at: number };
  /** False if the browser refused to store it, so that it will not outlast this page. */
  stored: boolean;
}

// Each change has a key of its own, and is never rewritten, so windows can share the storage without a lock.
const prefix = 'exam:';
const unstored = new Map<string, string>();
const listeners = new Set<() => void>();
let snapshot: { keys: string; changes: Unsent[] } = { keys: '', changes: [] };

function read(key: string): Unsent[] {
  const [, exam = ''] = key.split(':');
  try {
    const entries = JSON.parse(unstored.get(key) ?? readLocal(key) ?? '[]') as ExamEntry[];
    // Release 0.1 kept no time, and its entries are older than any that has one.
    return entries.map((entry) => ({ key, exam, entry: { at: 1, ...entry }, stored: !unstored.has(key) }));
  } catch {
    return [];
  }
}

function readAll(): Unsent[] {
  const keys = [...localKeys(prefix), ...unstored.keys()].sort();
  if (keys.join() !== snapshot.keys) snapshot = { keys: keys.join(), changes: keys.flatMap(read) };
  return snapshot.changes;
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  window.addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    window.removeEventListener('storage', listener);
  };
}

/** The unsent changes to every exam, from every window of this browser. */
export function useOutbox(): Unsent[] {
  return useSyncExternalStore(subscribe, readAll);
}

export function post(exam: string, entry: Unsent['entry']): void {
  const key = `${prefix}${exam}:${entry.position}:${entry.at}`;
  const text = JSON.stringify([entry]);
  if (!writeLocal(key, text)) unstored.set(key, text);
  for (const listener of listeners) listener();
}

export function discard(changes: Unsent[]): void {
  for (const { key } of changes) if (!unstored.delete(key)) writeLocal(key, null);
  for (const listener of listeners) listener();
}

/** Oldest first, without those that a later one makes pointless. */
export function latestEntries(entries: Unsent['entry'][]): Unsent['entry'][] {
  const byField = entries
    .toSorted((a, b) => b.at - a.at)
    .map((entry) => [[entry.position, 'choices' in entry, 'flagged' in entry].join(), entry] as const);
  return [...new Map(byField.reverse()).values()].sort((a, b) => a.at - b.at);
}
