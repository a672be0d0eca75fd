import { keyLabel } from '@/app/boards/_player/key-label';
import { type Command, matching } from '@/ui/palette-commands';
import type { ConsoleContext } from './console-context';
import { browserProfiles } from './profiles';
import { bindShortcut } from './shortcuts';

/** The keys that can be named. The settings menu takes any other by a press. */
const KEY_CODES = [
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`),
  ...['Digit', 'Numpad'].flatMap((kind) => [...'0123456789'].map((digit) => kind + digit)),
  ...['Up', 'Down', 'Left', 'Right'].map((direction) => `Arrow${direction}`),
  ...'Space Enter Backspace Delete Home End PageUp PageDown Comma Period Slash Semicolon Quote'.split(' '),
  ...'BracketLeft BracketRight Backslash Backquote Minus Equal'.split(' '),
];

interface Bindable {
  word?: string;
  name: string;
  code: string | undefined;
  bind(code: string): void;
}

/** `bind` and `unbind`, for the player's shortcuts and the board's Keys. */
export function keyCommands({ t, words, session, state, board, shortcuts }: ConsoleContext): Command[] {
  const profiles = browserProfiles();
  const actions = [...shortcuts].map(([action, code]) => ({
    word: action === 'playOrPause' ? 'play' : action,
    name: words(`shortcuts.actions.${action}`),
    code,
    bind: (chosen: string | undefined) => bindShortcut(profiles, action, chosen),
  }));
  const keys = [...(state.keys ?? [])].map(([control, code]): Bindable => {
    const name = board.panel.controls[control]?.label ?? words('panel.unnamed.key', { number: control + 1 });
    return { word: name.toLowerCase(), name, code, bind: (chosen) => session.keys?.bind(control, chosen) };
  });
  const all: Bindable[] = [...actions, ...keys];
  const entry = ({ word, name, code }: Bindable, index: number) => ({
    id: String(index),
    word,
    label: name,
    detail: code ? keyLabel(words, code) : words('settings.noKey'),
  });

  const askKey = (target: Bindable, index: number): Command => {
    const option = (code: string): Command => ({
      id: code,
      label: keyLabel(words, code),
      keywords: code.replace(/^(Key|Digit)/, ''),
      detail: all.find((other) => other.code === code)?.name,
      run: () => target.bind(code),
    });
    const suggest = (typed: string) => matching(KEY_CODES.map(option), typed);
    return { ...entry(target, index), argument: { placeholder: t('whichKey'), suggest } };
  };
  const unbinding = actions
    .filter(({ code }) => code)
    .map((action, index) => ({ ...entry(action, index), run: () => action.bind(undefined) }));

  return [
    {
      id: 'bind',
      word: 'bind',
      label: t('bind'),
      argument: { placeholder: t('whatToBind'), suggest: (typed) => matching(all.map(askKey), typed) },
    },
    {
      id: 'unbind',
      word: 'unbind',
      label: t('unbind'),
      argument: { placeholder: t('choose'), suggest: (typed) => matching(unbinding, typed) },
    },
    { id: 'resetShortcuts', label: words('shortcuts.reset'), run: () => profiles.clear('shortcuts') },
    ...(keys.length > 0
      ? [{ id: 'resetKeys', label: words('settings.resetKeys'), run: () => session.keys?.reset() }]
      : []),
  ];
}
