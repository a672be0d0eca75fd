import { useEffect, useEffectEvent } from 'react';
import { BrowserStore } from '@/ui/browser-store';
import type { Command } from '@/ui/palette-commands';

export interface KeyedCommand extends Command {
  /** A character; a capital letter is with Shift. */
  key?: string;
  /** Whether holding the key goes on. */
  repeats?: boolean;
}

const OFF_SETTING = 'triage-keys-off-1';
const TAKES_KEYS =
  'input:not([type=checkbox]), textarea, select, [contenteditable], [role=application], canvas, video, dialog';

const store = new BrowserStore(() => localStorage);

export const areSingleKeysOn = () => !store.keys().includes(OFF_SETTING);

export function setSingleKeys(areOn: boolean): void {
  if (areOn) store.remove(OFF_SETTING);
  else store.write(OFF_SETTING, true);
}

/** Caps Lock does not make a letter another key. */
function keyOf({ key, shiftKey }: KeyboardEvent): string {
  if (key.length > 1) return key;
  return shiftKey ? key.toUpperCase() : key.toLowerCase();
}

export function useSingleKeys(commands: KeyedCommand[], choose: (command: Command) => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { ctrlKey, metaKey, altKey, isComposing, defaultPrevented, target } = event;
    if (ctrlKey || metaKey || altKey || isComposing || defaultPrevented) return;
    if (document.querySelector('dialog[open], :popover-open')) return;
    if (event.key === 'Escape' && target instanceof HTMLInputElement && target.type === 'search') {
      // Back to the list, without the browser's emptying of the search.
      event.preventDefault();
      return target.blur();
    }
    if (target instanceof Element && target.closest(TAKES_KEYS)) return;
    const key = keyOf(event);
    const command = commands.find((one) => one.key === key);
    if (!command || (key.length === 1 && !areSingleKeysOn())) return;
    event.preventDefault();
    if (command.repeats || !event.repeat) choose(command);
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
