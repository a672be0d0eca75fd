'use client';

import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { useEffect, useRef, useState } from 'react';
import type { Speed } from '@/circuit/player/tick-clock';
import { Card } from '@/ui/card';
import { BoardNotices } from './board-notices';
import { PanelList } from './panel-list';
import { type BoardSource, Session, STARTING } from './session';
import { StageOverlay } from './stage-overlay';
import { Transport } from './transport';

export interface PlayerProps {
  /** A URL to download, or files on the visitor's device. A new value starts the player again. */
  source: BoardSource;
  /** Ticks a second at the start, in place of the board's own. */
  speed?: Speed;
  /** Fills its parent, for an iframe. */
  compact?: boolean;
}

export function Player(props: PlayerProps) {
  const [attempt, setAttempt] = useState(0);
  return <Attempt key={attempt} {...props} startAgain={() => setAttempt(attempt + 1)} />;
}

function Attempt({ source, speed = 30, startAgain }: PlayerProps & { startAgain(): void }) {
  const t = useTranslations('player');
  const stage = useRef<HTMLDivElement>(null);
  const [session, setSession] = useState<Session>();
  const [state, setState] = useState(STARTING);

  useEffect(() => {
    if (!stage.current) return;
    const started = new Session(stage.current, source, speed, setState);
    setSession(started);
    return () => started.end();
  }, [source, speed]);

  const { board, states } = state;
  const hasList = board && board.panel.controls.length + board.panel.displays.length + board.panel.sockets.length > 0;
  return (
    <>
      <Card flush>
        <div className={clsx('grid', hasList && 'lg:grid-cols-[1fr_15rem]')}>
          <div className="relative h-[min(60svh,100vw)] min-h-72 bg-sunken sm:h-[calc(100svh-15.5rem)]">
            <div
              ref={stage}
              role="application"
              aria-label={t('stage')}
              // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move the camera
              tabIndex={0}
              className="absolute inset-0 cursor-grab -outline-offset-2"
            />
            <StageOverlay state={state} session={session} startAgain={startAgain} />
          </div>
          <Transport state={state} session={session} firstSpeed={speed} />
          {hasList && session && states && <PanelList board={board} states={states} actions={session} />}
        </div>
      </Card>
      <BoardNotices state={state} />
    </>
  );
}
