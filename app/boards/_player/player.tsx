'use client';

import { clsx } from 'clsx';
import { ListChecks, Wrench } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { lazy, Suspense, useEffect, useRef, useState } from 'react';
import { PlayerCommands } from '@/app/boards/_console/player-commands';
import { MomentButton } from '@/app/boards/_replay/moment-button';
import { ReplayStatus } from '@/app/boards/_replay/replay-status';
import type { GalleryBoard } from '@/app/boards/_workbench/tab-props';
import { type Errand, useOpenTab } from '@/app/boards/_workbench/use-open-tab';
import type { ProbePointed } from '@/app/boards/_workbench/use-picture-probing';
import { Progress } from '@/app/boards/progress';
import { LazyMessages } from '@/app/messages/lazy-messages';
import type { Binding } from '@/circuit/mods/bind-scripts';
import type { Speed } from '@/circuit/player/tick-clock';
import { COLOR_SCHEMES } from '@/circuit/view/color-schemes';
import { IconButton } from '@/ui/icon-button';
import { BoardNotices } from './board-notices';
import { PanelList } from './panel-list';
import { type BoardSource, Session, STARTING } from './session';
import { SettingsMenu } from './settings-menu';
import { StageOverlay } from './stage-overlay';
import { StoppedParts } from './stopped-parts';
import { Transport } from './transport';
import { FULL_VOLUME, usePreferences } from './use-preferences';

const Workbench = lazy(async () => ({ default: (await import('@/app/boards/_workbench/workbench')).Workbench }));

export interface PlayerProps {
  /** A URL to download, or files on the visitor's device. A new value starts the player again. */
  source: BoardSource;
  /** Ticks a second at the start, in place of the board's own. */
  speed?: Speed;
  /** Scripts for the board's mod parts. They are read once. */
  bindings?: Binding[];
  /** Fills its parent, for an iframe. Notices move into the settings menu, and there is no workbench. */
  compact?: boolean;
  gallery?: GalleryBoard;
  /** Opens on the moment of a replay that is among the board's files, as one that was attached to a ticket is. */
  playsReplay?: boolean;
  /** Told the title that the board's files give it, which may be empty. */
  onTitle?(title: string): void;
}

export function Player(props: PlayerProps) {
  const [attempt, setAttempt] = useState(0);
  return <Attempt key={attempt} {...props} startAgain={() => setAttempt(attempt + 1)} />;
}

function Attempt({
  source,
  speed,
  bindings: givenBindings,
  compact,
  gallery,
  playsReplay,
  onTitle,
  startAgain,
}: PlayerProps & { startAgain(): void }) {
  const t = useTranslations('player');
  const whole = useRef<HTMLDivElement>(null);
  const probePointed = useRef<ProbePointed>(null);
  const stage = useRef<HTMLDivElement>(null);
  const [session, setSession] = useState<Session>();
  const [bindings] = useState(givenBindings);
  const [state, setState] = useState(STARTING);
  const preferences = usePreferences();
  // An iframe may be too small for the list, so there it starts closed whatever was remembered.
  const [wantsList, setWantsList] = useState(preferences.showsList && !compact);
  const [listProfileId, setListProfileId] = useState(preferences.profileId);
  if (listProfileId !== preferences.profileId) {
    setListProfileId(preferences.profileId);
    setWantsList(preferences.showsList && !compact);
  }
  const [tab, openTab] = useOpenTab();
  const [errand, giveErrand] = useState<Errand>();
  const scheme = COLOR_SCHEMES[preferences.scheme];
  const { board, states, failure } = state;
  // A reader who scrolls past on another site is not caught: wheel and fingers are the page's until the picture has the focus.
  const isFramed = window !== top;

  useEffect(() => {
    if (!stage.current) return;
    const started = new Session(stage.current, source, { speed, bindings, playsReplay }, setState);
    setSession(started);
    return () => started.end();
  }, [source, speed, bindings, playsReplay]);
  useEffect(() => session?.setScheme(scheme), [session, scheme]);
  useEffect(() => session?.reduceFlashing(preferences.reducesFlashing), [session, preferences.reducesFlashing]);
  useEffect(() => session?.placeSound(preferences.placesSound), [session, preferences.placesSound]);
  const sound = session?.sound;
  useEffect(() => sound?.setVolume(preferences.volume / FULL_VOLUME), [sound, preferences.volume]);
  useEffect(() => onTitle?.(board?.title ?? ''), [board, onTitle]);

  const hasList = board && board.panel.controls.length + board.panel.displays.length + board.panel.sockets.length > 0;
  // Without a picture, the list is all that there is to see.
  const showsList = hasList && (wantsList || failure !== undefined);
  const toggleList = () => {
    setWantsList(!showsList);
    if (!compact) preferences.choose({ showsList: !showsList });
  };
  const showsWorkbench = tab !== undefined && !compact && (board !== undefined || !failure);
  useEffect(() => {
    if (showsWorkbench) whole.current?.scrollIntoView({ block: 'end' });
  }, [showsWorkbench]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: only the probes that come with the board, from a link
  useEffect(() => {
    if (board && state.probes?.length && !tab && !compact) openTab('waveform');
  }, [board]);
  const waiting = (
    <div className="m-auto">
      <Progress label={t('workbench.loading')} />
    </div>
  );
  const notices = <BoardNotices state={state} />;
  return (
    <>
      <div
        ref={whole}
        data-tab={tab}
        className={clsx(
          'grid scroll-my-2 grid-cols-1 overflow-hidden bg-surface',
          compact ? 'size-full grid-rows-[minmax(0,1fr)]' : 'rounded-lg border',
          showsList && 'sm:grid-cols-[minmax(0,1fr)_14rem]',
        )}
      >
        <div
          className={clsx(
            // The floor is see-through. On the dark theme's own surfaces, dark boards and dead wires would be lost.
            'relative overflow-hidden bg-[light-dark(var(--color-sunken),#4c4f57)]',
            // A finger on the picture moves the camera, so some of the page must always be in reach.
            !compact && !showsWorkbench && 'h-[min(60svh,110vw)] min-h-[min(18rem,60svh)] sm:h-[calc(100svh-15rem)]',
            showsWorkbench && 'h-[30svh] min-h-44 sm:h-[36svh]',
          )}
        >
          <div
            ref={stage}
            role="application"
            aria-label={t('stage')}
            // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard moves the camera
            tabIndex={0}
            onWheelCapture={(event) => isFramed && !event.currentTarget.matches(':focus') && event.stopPropagation()}
            className={clsx(
              'peer absolute inset-0 isolate cursor-grab -outline-offset-2',
              isFramed && 'not-focus:*:touch-auto!',
            )}
          />
          <StageOverlay
            {...{ state, session, scheme, isFramed, startAgain }}
            onProbe={showsWorkbench ? (pegs) => probePointed.current?.(pegs) : undefined}
          />
          {session && <ReplayStatus {...{ session, state }} />}
          <div className="absolute right-14 bottom-10 left-2 max-h-[60%] max-w-xl overflow-hidden rounded-md bg-surface">
            <StoppedParts stopped={state.frame?.stopped} />
          </div>
        </div>
        <Transport state={state} session={session}>
          {hasList && (
            <IconButton
              variant="quiet"
              icon={ListChecks}
              label={t('panel.heading')}
              aria-pressed={showsList}
              onClick={toggleList}
            />
          )}
          {!compact && (
            <IconButton
              variant="quiet"
              icon={Wrench}
              label={t('workbench.heading')}
              aria-pressed={showsWorkbench}
              onClick={() => openTab(tab ? undefined : 'waveform')}
            />
          )}
          {!compact && session && <MomentButton {...{ session, gallery }} tick={state.frame?.tick ?? 0} />}
          <SettingsMenu preferences={preferences} state={state} keys={session?.keys} hasShortcuts={!compact}>
            {compact && notices}
          </SettingsMenu>
        </Transport>
        {showsList && session && states && (
          <PanelList board={board} states={states} scheme={scheme} actions={session} />
        )}
        {showsWorkbench && (
          <section
            aria-label={t('workbench.heading')}
            className="col-span-full flex h-[62svh] min-h-88 flex-col border-t sm:h-[calc(64svh-4.75rem)]"
          >
            <Suspense fallback={waiting}>
              {session && board ? (
                <Workbench
                  {...{ session, state, board, scheme, gallery, tab, openTab, errand, probePointed }}
                  onErrandDone={() => giveErrand(undefined)}
                  reducesFlashing={preferences.reducesFlashing}
                  close={() => openTab(undefined)}
                />
              ) : (
                waiting
              )}
            </Suspense>
          </section>
        )}
      </div>
      {session && !compact && (
        <Suspense>
          <LazyMessages of={['console', 'replay']}>
            <PlayerCommands
              {...{ session, state, preferences, gallery, tab, openTab, giveErrand }}
              toggleList={hasList ? toggleList : undefined}
            />
          </LazyMessages>
        </Suspense>
      )}
      {!compact && notices}
    </>
  );
}
