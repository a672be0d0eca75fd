import type { useTranslations } from 'next-intl';
import type { PlayerState } from '@/app/boards/_player/session';
import type { Frame, Loaded } from '@/circuit/player/protocol';
import type { PlayerCommandsProps } from './player-commands';
import type { Shortcuts } from './shortcuts';

export interface Message {
  title: string;
  text: string;
}

/** What the console's commands are made from. */
export interface ConsoleContext extends PlayerCommandsProps {
  t: ReturnType<typeof useTranslations<'console'>>;
  /** The player's own messages, so that a command is called what its button is. */
  words: ReturnType<typeof useTranslations<'player'>>;
  board: Loaded;
  frame: Frame;
  shortcuts: Shortcuts;
  /** For what a command has to say after the palette has closed. */
  tell(message: Message): void;
  /** The board runs on while an argument is typed. */
  stateNow(): PlayerState;
}
