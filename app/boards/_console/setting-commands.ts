import { FLASHINGS, FULL_VOLUME, SCHEME_NAMES } from '@/app/boards/_player/use-preferences';
import { type Command, matching } from '@/ui/palette-commands';
import type { ConsoleContext } from './console-context';
import { numberArgument } from './number-argument';

/** One command for each setting, which shows its present value. */
export function settingCommands({ t, words, session, state, preferences }: ConsoleContext): Command[] {
  const { choose, scheme, flashing, placesSound, volume, systemReduces } = preferences;

  function setting<Value>(
    word: string,
    label: string,
    [present, values]: [Value, readonly Value[]],
    nameOf: (value: Value) => string,
    set: (value: Value) => void,
  ): Command {
    const options = values.map((value) => ({
      id: String(value),
      label: nameOf(value),
      keywords: String(value),
      detail: value === present && t('now'),
      run: () => set(value),
    }));
    const argument = { placeholder: t('choose'), suggest: (typed: string) => matching(options, typed) };
    return { id: word, word, label, detail: nameOf(present), argument };
  }

  const always = [
    {
      ...setting(
        'colours',
        words('settings.scheme'),
        [scheme, SCHEME_NAMES],
        (name) => words(`settings.schemes.${name}`),
        (name) => choose({ scheme: name }),
      ),
      keywords: t('colourWords'),
    },
    setting(
      'flashing',
      words('settings.flashing'),
      [flashing, FLASHINGS],
      (name) => words(`settings.flashings.${name}`, { reduced: String(systemReduces) }),
      (name) => choose({ flashing: name }),
    ),
  ];
  if (!state.sound) return always;

  const onOrOff = (on: boolean) => t(on ? 'on' : 'off');
  const isHeard = state.sound.status === 'on' || state.sound.status === 'loading';
  const hear = (on: boolean) => session.sound?.turn(on);
  return [
    ...always,
    setting('sound', words('sound'), [isHeard, [true, false]], onOrOff, hear),
    { id: 'mute', word: 'mute', label: t('mute'), detail: !isHeard && t('now'), run: () => hear(false) },
    {
      id: 'volume',
      word: 'volume',
      label: words('settings.volume'),
      detail: t('percent', { volume }),
      argument: numberArgument({
        placeholder: t('whichVolume'),
        expected: t('wholeNumber', { least: 0, most: FULL_VOLUME }),
        least: 0,
        most: FULL_VOLUME,
        usual: [100, 75, 50, 25],
        label: (value) => t('percent', { volume: value }),
        run: (value) => choose({ volume: value }),
      }),
    },
    setting('surround', words('settings.placesSound'), [placesSound, [true, false]], onOrOff, (on) =>
      choose({ placesSound: on }),
    ),
  ];
}
