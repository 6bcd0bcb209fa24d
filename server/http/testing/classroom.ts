import { vi } from 'vitest';
import type { BoardView, RoomView, Verdict, WorkshopSummary } from '../../contract';
import { workshopMode, workshopsOf } from '../workshop';
import { patience, type TestClient } from './client';
import type { TestServer } from './test-server';

export const asWorkshop = workshopMode({ host: '127.0.0.1', port: 0 });
export const renumber = 'sample/renumber';
export const relabel = 'sample/relabel';

export async function roomOf(client: TestClient) {
  return (await client.get<{ room: RoomView }>('/session')).room;
}

/** A new workshop on a server that was started with `asWorkshop`, with its instructor signed in. */
export async function openClassroom(server: TestServer, contents: object = {}) {
  const instructor = server.client();
  await instructor.post('/session/instructor', { key: workshopsOf(server.context).sessions.instructorKey });
  const { id, code } = await instructor.post<WorkshopSummary>('/workshops', {
    title: 'Tuesday',
    labs: ['sample'],
    ...contents,
  });
  const path = `/workshops/${id}`;
  const board = () => instructor.get<BoardView>(path);

  return {
    id,
    code,
    path,
    instructor,
    board,
    change: (change: object) => instructor.call('PATCH', path, change),

    async join(name: string) {
      const client = server.client();
      const { room } = await client.post<{ room: RoomView }>('/session/join', { code, name });
      const person = (await board()).rows.find((row) => row.name === room.name)!.id;
      return Object.assign(client, { room, id: person, path: `${path}/people/${person}` });
    },

    async cell(name: string, task = renumber) {
      return (await board()).rows.find((row) => row.name === name)!.cells[task];
    },
  };
}

/** Opens the sample lab's first task, makes one edit and presses Check. */
export async function attempt(client: TestClient, from: string, to: string) {
  const opened = await client.openTask('sample', 'renumber');
  await opened.tab.edit('main.tf', from, to);
  return { ...opened, verdict: await client.post<Verdict>(`${opened.path}/check`) };
}

export function eventually(check: () => unknown) {
  return vi.waitFor(check, patience);
}
