import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { isTaken } from '@/app/boards/_player/board-keys';
import type { PlayerState, Session } from '@/app/boards/_player/session';
import type { Preferences } from '@/app/boards/_player/use-preferences';
import { useMomentActions } from '@/app/boards/_replay/use-moment-actions';
import type { GalleryBoard } from '@/app/boards/_workbench/tab-props';
import type { Errand, TabName } from '@/app/boards/_workbench/use-open-tab';
import { Dialog } from '@/ui/dialog';
import { useCommands } from '@/ui/palette-commands';
import { actionsOf } from './actions';
import type { ConsoleContext, Message } from './console-context';
import { inputCommands } from './input-commands';
import { keyCommands } from './key-commands';
import { momentCommands } from './moment-commands';
import { profileCommands } from './profile-commands';
import { settingCommands } from './setting-commands';
import { readShortcuts } from './shortcuts';
import { transportCommands } from './transport-commands';
import { useProfiles, useProfileValue } from './use-profiles';
import { workbenchCommands } from './workbench-commands';

export interface PlayerCommandsProps {
  session: Session;
  state: PlayerState;
  preferences: Preferences;
  gallery: GalleryBoard | undefined;
  /** Undefined for a board that has nothing to list. */
  toggleList: (() => void) | undefined;
  tab: TabName | undefined;
  /** Opens the workbench on a tab, or closes it. */
  openTab(tab: TabName | undefined): void;
  giveErrand(errand: Errand): void;
}

/** Offers the player's commands in the palette, and obeys its shortcuts. */
export function PlayerCommands(player: PlayerCommandsProps) {
  const t = useTranslations('console');
  const words = useTranslations('player');
  const profiles = useProfiles();
  const shortcuts = useProfileValue(readShortcuts);
  const [message, setMessage] = useState<Message>();
  const moment = useMomentActions(player.session, player.gallery);
  const state = useRef(player.state);
  useEffect(() => {
    state.current = player.state;
  });

  useCommands(() => {
    const { board, frame } = player.state;
    if (!board || !frame) return [];
    const context: ConsoleContext = {
      ...player,
      t,
      words,
      board,
      frame,
      shortcuts,
      tell: setMessage,
      stateNow: () => state.current,
    };
    return [
      ...[...transportCommands(context), ...inputCommands(context), ...momentCommands(context, moment)].map((one) => ({
        ...one,
        group: t('groups.player'),
      })),
      ...[...settingCommands(context), ...keyCommands(context), ...profileCommands(context, profiles)].map((one) => ({
        ...one,
        group: t('groups.settings'),
      })),
      ...workbenchCommands(context).map((one) => ({ ...one, group: words('workbench.heading') })),
    ];
  });

  // A board's Keys hear a key first, and take it unless Shift is down.
  const obey = useEffectEvent((event: KeyboardEvent) => {
    const { code, ctrlKey, altKey, metaKey, defaultPrevented, repeat } = event;
    const [action] = [...shortcuts].find(([, bound]) => bound === code) ?? [];
    if (!action || ctrlKey || altKey || metaKey || defaultPrevented || isTaken(event)) return;
    const run = actionsOf(player)[action];
    if (!run || !player.state.frame || document.querySelector('dialog:modal')) return;
    event.preventDefault();
    if (!repeat || action === 'step' || action === 'back') run();
  });
  useEffect(() => {
    addEventListener('keydown', obey);
    return () => removeEventListener('keydown', obey);
  }, []);

  return (
    message && (
      <Dialog title={message.title} onClose={() => setMessage(undefined)}>
        <p className="overflow-y-auto p-4 wrap-anywhere">{message.text}</p>
      </Dialog>
    )
  );
}
