import { nextSpeed } from '@/app/boards/_player/speed-stops';
import type { PlayerCommandsProps } from './player-commands';
import type { Action } from './shortcuts';

/** What a shortcut does, and the console's command of the same name. Undefined if this board has no use for it. */
export function actionsOf(player: PlayerCommandsProps): Record<Action, (() => void) | undefined> {
  const { session, state, tab, openTab, toggleList } = player;
  const changeSpeed = (direction: 1 | -1) => () =>
    session.send({ type: 'speed', speed: nextSpeed(state.frame?.speed ?? 1, direction) });
  return {
    playOrPause: () => session.send({ type: state.frame?.playing ? 'pause' : 'play' }),
    step: () => session.send({ type: 'step' }),
    back: () => session.send({ type: 'stepBack' }),
    slower: changeSpeed(-1),
    faster: changeSpeed(1),
    reset: () => session.send({ type: 'reset' }),
    fit: session.view && (() => session.view?.rig.fit()),
    sound: session.sound && (() => session.sound?.toggle()),
    list: toggleList,
    workbench: () => openTab(tab ? undefined : 'waveform'),
  };
}
