import type { BoardView, PollView, RoomView, TaskLabel } from '../../../server/contract';

export const tasks = ['subnet/move', 'subnet/keep', 'rename/ecs'].map((key, index): TaskLabel => {
  const [lab = '', task = ''] = key.split('/');
  return { key, lab, task, labTitle: lab, title: task, number: `1.${index + 1}` };
});

export const poll: PollView = {
  id: 'poll',
  task: 'rename/ecs',
  kind: 'question',
  cell: 'cause',
  prompt: 'What will it do?',
  options: ['Update it', 'Replace it'],
  multiple: false,
  phase: 'open',
  voters: 2,
  spread: null,
  key: null,
};

const stage = {
  title: 'Tuesday',
  now: 0,
  timerEndsAt: null,
  announcements: [],
  poll: null,
  current: tasks[0]!,
};

export const room: RoomView = {
  ...stage,
  id: 'ada',
  name: 'Ada',
  recoveryCode: 'AAAA-BBBB-CCCC',
  summons: null,
  summonsPending: false,
  dismissed: [],
  notices: [],
  removedLabs: [],
  vote: null,
  placeInQueue: null,
  watched: false,
  onProjector: false,
};

export const board: BoardView = {
  ...stage,
  id: 'w',
  code: 'BCDFGH',
  createdAt: 0,
  labs: ['subnet', 'rename'],
  quizzes: [],
  joiningOpen: true,
  people: 2,
  online: 1,
  tasks,
  limit: null,
  summons: null,
  released: [],
  fired: [],
  screen: 'join',
  hasAttempt: false,
  addresses: [],
  rows: [],
  mistakes: [],
  help: [],
};
