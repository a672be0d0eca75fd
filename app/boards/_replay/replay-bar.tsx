import type { PlayerState, Session } from '@/app/boards/_player/session';

/** Scrubs through the ticks that have been run. */
export function ReplayBar({ session, state: { frame } }: { session: Session; state: PlayerState }) {
  return (
    <input
      type="range"
      max={frame?.lastTick}
      value={frame?.tick ?? 0}
      onChange={(event) => session.send({ type: 'seek', tick: event.currentTarget.valueAsNumber })}
    />
  );
}
