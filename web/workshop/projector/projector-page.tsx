import { Maximize, Megaphone, Moon, Sun } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ProjectorView } from '../../../server/contract';
import { IconButton } from '../../ui/button';
import { ErrorNotice } from '../../ui/notice';
import { usePageTitle } from '../../ui/page';
import { LoadedPage } from '../../ui/states';
import { useStore } from '../../ui/store';
import { chooseTheme, themeStore } from '../../ui/theme';
import { toastError } from '../../ui/toast';
import { Countdown } from '../countdown';
import { useLive } from '../instructor/queries';
import './projector.css';
import { AttemptScreen, JoinScreen, PollScreen, ProgressScreen, typed, useAddress } from './screens';

function Screen({ view }: { view: ProjectorView }): ReactElement {
  if (view.screen === 'join') return <JoinScreen view={view} />;
  if (view.screen === 'poll' && view.poll) return <PollScreen poll={view.poll} people={view.people} />;
  return view.attempt ? <AttemptScreen attempt={view.attempt} /> : <ProgressScreen view={view} />;
}

function Projector({ view, error }: { view: ProjectorView; error: unknown }): ReactElement {
  const otherTheme = useStore(themeStore) === 'dark' ? 'light' : 'dark';
  const [address] = useAddress(view);
  const [announcement] = view.announcements;
  usePageTitle(`Projector · ${view.title}`);
  return (
    <div className="projector">
      <header>
        <img src="/logo.svg" alt="" />
        <h1 className="grow truncate">{view.title}</h1>
        <span className="row projector-tools">
          <IconButton
            icon={otherTheme === 'dark' ? Moon : Sun}
            label={`Switch to the ${otherTheme} theme`}
            onClick={() => chooseTheme(otherTheme)}
          />
          <IconButton
            icon={Maximize}
            label="Full screen"
            onClick={() => void document.documentElement.requestFullscreen().catch(toastError)}
          />
        </span>
        {view.screen !== 'join' && view.joiningOpen && (
          <p className="muted">
            Join at <strong>{typed(address)}</strong> with <strong className="mono">{view.code}</strong>
          </p>
        )}
        {view.timerEndsAt !== null && <Countdown endsAt={view.timerEndsAt} now={view.now} />}
      </header>
      <main>
        <ErrorNotice error={error} />
        <Screen view={view} />
      </main>
      {announcement && (
        <footer>
          <Megaphone aria-hidden />
          <bdi>{announcement.text}</bdi>
        </footer>
      )}
    </div>
  );
}

/** What the room sees. The board chooses the screen. */
export function ProjectorPage(): ReactElement {
  const query = useLive('GET /workshops/:id/projector');
  return <LoadedPage query={query}>{(view) => <Projector view={view} error={query.error} />}</LoadedPage>;
}
