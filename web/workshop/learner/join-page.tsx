import { useMutation, useQueryClient } from '@tanstack/react-query';
import { ArrowRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link, Navigate, useParams } from 'react-router';
import { type RoomView, signedOutMessages, type SignOutReason } from '../../../server/contract';
import { api } from '../../api/client';
import { renewSocket } from '../../api/socket';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/field';
import { ErrorNotice, Notice } from '../../ui/notice';
import { usePageTitle } from '../../ui/page';
import { Loading } from '../../ui/states';
import { toastError } from '../../ui/toast';
import { taskAddress } from '../format';
import { signOut, useSession, useShowSession } from '../session';
import { focusOnArrival } from './focus-on-arrival';
import './learner.css';
import { RecoveryCode } from './recovery-code';

function Welcome({ room, joinedEarlier }: { room: RoomView; joinedEarlier: boolean }): ReactElement {
  return (
    <section className="card entrance">
      <div>
        <p className="eyebrow">{room.title}</p>
        <h1 tabIndex={-1} ref={focusOnArrival}>
          Welcome, <bdi>{room.name}</bdi>
        </h1>
      </div>
      <RecoveryCode code={room.recoveryCode} />
      <p className="muted small">To see it again, press your name at the top of any page.</p>
      <Link className="button button-primary" to={room.current ? taskAddress(room.current) : '/labs'}>
        {joinedEarlier ? 'Continue' : 'Start'}
        <ArrowRight aria-hidden />
      </Link>
      {joinedEarlier && (
        <Button variant="ghost" onClick={() => void signOut().catch(toastError)}>
          Sign out, to join another workshop or as someone else
        </Button>
      )}
    </section>
  );
}

function JoinForm({
  signedOut,
  onJoined,
}: {
  signedOut?: SignOutReason;
  onJoined: () => void;
}): ReactElement {
  const queries = useQueryClient();
  const showSession = useShowSession();
  const [code, setCode] = useState(useParams().code ?? '');
  const [name, setName] = useState('');
  const [recovering, setRecovering] = useState(signedOut === 'new-code');
  const enter = useMutation({
    mutationFn: () =>
      recovering
        ? api('POST /session/recover', { body: { code } })
        : api('POST /session/join', { body: { code, name } }),
    onSuccess: (session) => {
      if (recovering) return location.assign('/labs');
      // They may be what someone else was told, in this same page.
      queries.removeQueries({ type: 'inactive' });
      renewSocket();
      onJoined();
      showSession(session);
    },
  });

  function switchForm(): void {
    setRecovering(!recovering);
    setCode('');
    enter.reset();
  }

  return (
    <form
      className="card entrance"
      onSubmit={(event) => {
        event.preventDefault();
        if (!enter.isPending) enter.mutate();
      }}
    >
      <h1>{recovering ? 'Get your work back' : 'Join a workshop'}</h1>
      {signedOut && (
        <Notice tone="warning" role="alert">
          {signedOutMessages[signedOut]}
        </Notice>
      )}
      <TextField
        label={recovering ? 'Recovery code' : 'Workshop code'}
        hint={recovering ? 'Lost it? Your instructor can give you a new one.' : 'It is on the projector.'}
        className="code-input"
        value={code}
        onChange={(event) => setCode(event.target.value)}
        required
        autoFocus={code === ''}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
      />
      {!recovering && (
        <TextField
          label="Your name"
          hint="Only your instructor sees it. They can also look at your work."
          value={name}
          onChange={(event) => setName(event.target.value)}
          required
          autoFocus={code !== ''}
          autoComplete="name"
          dir="auto"
        />
      )}
      <ErrorNotice error={enter.error} />
      <Button type="submit" variant="primary" busy={enter.isPending || enter.isSuccess}>
        {recovering ? 'Recover' : 'Join'}
      </Button>
      <Button variant="ghost" onClick={switchForm}>
        {recovering ? 'Join for the first time' : 'Joined before? Use your recovery code'}
      </Button>
    </form>
  );
}

export function JoinPage(): ReactElement {
  const session = useSession();
  const [joinedHere, setJoinedHere] = useState(false);
  usePageTitle('Join a workshop');
  if (!session) return <Loading />;
  if (session.role === 'solo') return <Navigate to="/labs" replace />;
  if (session.role === 'learner') return <Welcome room={session.room} joinedEarlier={!joinedHere} />;
  if (session.role === 'visitor')
    return <JoinForm signedOut={session.signedOut} onJoined={() => setJoinedHere(true)} />;
  return (
    <section className="card entrance">
      <h1>You are the instructor here</h1>
      <p>To see what a learner sees, open this address in a private window.</p>
    </section>
  );
}
