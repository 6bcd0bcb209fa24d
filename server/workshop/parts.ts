import type { Learning } from '../learning';
import type { Practice } from '../practice';
import type { RecentCache, Store } from '../store';
import type { Announcements, Workbench } from '../workbench';
import type { Activity } from './activity';
import type { AttemptCopy } from './attempts';
import type { Members } from './members';
import type { Messages } from './messages';
import type { Room, Rooms } from './rooms';
import type { Sessions } from './sessions';
import type { Syllabus } from './syllabus';

export interface Foundations {
  store: Store;
  workbench: Workbench;
  learning: Learning;
  practice: Practice;
  announcements: Announcements;
}

/** What the modules of this folder work with. They trust their caller to have checked who is asking. */
export interface Workshops extends Foundations {
  sessions: Sessions;
  rooms: Rooms;
  members: Members;
  messages: Messages;
  activity: Activity;
  /** Attempts that the instructor has been shown, by the preview's id. */
  previews: RecentCache<AttemptCopy>;
  syllabus: (room: Pick<Room, 'labs'>) => Syllabus;
}
