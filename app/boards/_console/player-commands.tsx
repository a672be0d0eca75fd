import type { PlayerState, Session } from '@/app/boards/_player/session';
import type { Preferences } from '@/app/boards/_player/use-preferences';
import type { TabName } from '@/app/boards/_workbench/use-open-tab';

export interface PlayerCommandsProps {
  session: Session;
  state: PlayerState;
  preferences: Preferences;
  /** Undefined for a board that has nothing to list. */
  toggleList: (() => void) | undefined;
  /** Opens the workbench on a tab, or closes it. */
  openTab(tab: TabName | undefined): void;
}

/** Offers the player's commands in the palette. */
export function PlayerCommands(_: PlayerCommandsProps) {
  return null;
}
