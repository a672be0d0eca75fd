import { isReserved } from '@/app/boards/_player/board-keys';
import type { Profiles } from './profiles';

/** By `KeyboardEvent.code`. Only a board with 28 Keys or more is handed one of these. */
const DEFAULTS = {
  playOrPause: 'KeyK',
  step: 'Period',
  back: 'Comma',
  slower: 'BracketLeft',
  faster: 'BracketRight',
  reset: undefined,
  fit: undefined,
  sound: undefined,
  list: undefined,
  workbench: undefined,
};

export type Action = keyof typeof DEFAULTS;
export const ACTIONS = Object.keys(DEFAULTS) as Action[];
export type Shortcuts = ReadonlyMap<Action, string | undefined>;

export function readShortcuts(profiles: Profiles): Shortcuts {
  const chosen = profiles.read('shortcuts');
  return new Map(
    ACTIONS.map((action) => {
      const code = chosen[action];
      if (code === null) return [action, undefined];
      return [action, typeof code === 'string' && !isReserved(code) ? code : DEFAULTS[action]];
    }),
  );
}

/** A key does one thing, so it is taken from the action that had it. */
export function bindShortcut(profiles: Profiles, action: Action, code: string | undefined): void {
  const losers = [...readShortcuts(profiles)].filter(([, bound]) => code && bound === code);
  profiles.change('shortcuts', {
    ...Object.fromEntries(losers.map(([loser]) => [loser, null])),
    [action]: code ?? null,
  });
}
