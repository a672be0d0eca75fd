import { keyLabel } from '@/app/boards/_player/key-label';
import { SPEED_STOPS } from '@/app/boards/_player/speed-stops';
import { FASTEST_FIXED } from '@/circuit/player/tick-clock';
import { LARGEST_SEED, LAST_TICK } from '@/circuit/replay/moment';
import { ZOOM_STEP } from '@/circuit/view/camera-rig';
import { type Argument, type Command, matching } from '@/ui/palette-commands';
import { actionsOf } from './actions';
import type { ConsoleContext } from './console-context';
import { numberArgument, parseWhole } from './number-argument';
import type { Action } from './shortcuts';

/** Time, the camera, and what is open beside the picture. */
export function transportCommands(context: ConsoleContext): Command[] {
  const { t, words, session, frame, shortcuts, stateNow } = context;
  const actions = actionsOf(context);
  const keyOf = (action: Action) => keyLabel(words, shortcuts.get(action) ?? '');
  const command = (action: Action, word: string, more?: Partial<Command>): Command[] => {
    const run = actions[action];
    return run
      ? [{ id: word, word, label: words(`shortcuts.actions.${action}`), detail: keyOf(action), run, ...more }]
      : [];
  };
  const whole = (least: number, most: number) => ({ least, most, expected: t('wholeNumber', { least, most }) });
  const seek = (tick: number) => session.send({ type: 'seek', tick: Math.max(0, Math.min(tick, LAST_TICK)) });
  const ticks = (direction: 1 | -1) =>
    numberArgument({
      ...whole(1, LAST_TICK),
      placeholder: t('howManyTicks'),
      usual: [1, 10, 100, 1000],
      label: (count) => t(direction > 0 ? 'ticksOn' : 'ticksBack', { count }),
      run: (count) => seek((stateNow().frame ?? frame).tick + direction * count),
    });
  const speedLabel = (speed: number) => (speed === Infinity ? words('unlimited') : words('speedValue', { speed }));
  const speeds: Argument = {
    placeholder: t('ticksASecond'),
    expected: t('speedExpected', { most: FASTEST_FIXED }),
    suggest(typed) {
      const option = (speed: number): Command => ({
        id: String(speed),
        label: speedLabel(speed),
        detail: speed === frame.speed && t('now'),
        run: () => session.send({ type: 'speed', speed }),
      });
      const exact = Number(parseWhole(typed) ?? (typed.trim() || undefined));
      if (Number.isNaN(exact)) return matching(SPEED_STOPS.map(option), typed);
      return exact >= 1 && exact <= FASTEST_FIXED ? [option(exact)] : [];
    },
  };
  const zoom = (word: 'zoomIn' | 'zoomOut', factor: number): Command[] =>
    session.view ? [{ id: word, label: words(word), run: () => session.view?.rig.zoom(factor) }] : [];

  // The label “Step back” begins with another command's word.
  const back = command('back', 'back', { argument: ticks(-1) });
  const onwards = ticks(1);
  const steps = { ...onwards, suggest: (typed: string) => [...onwards.suggest(typed), ...matching(back, typed)] };

  return [
    ...(['play', 'pause'] as const).map((type) => ({
      id: type,
      word: type,
      label: words(type),
      detail: frame.playing === (type === 'play') ? t('now') : keyOf('playOrPause'),
      run: () => session.send({ type }),
    })),
    ...command('step', 'step', { argument: steps }),
    ...back,
    {
      id: 'goto',
      word: 'goto',
      label: t('goTo'),
      detail: t('tick', { tick: frame.tick }),
      argument: numberArgument({
        ...whole(0, LAST_TICK),
        placeholder: t('whichTick'),
        usual: [0, frame.lastTick],
        label: (tick) => t('tick', { tick }),
        run: seek,
      }),
    },
    ...command('reset', 'reset'),
    { id: 'speed', word: 'speed', label: words('speed'), detail: speedLabel(frame.speed), argument: speeds },
    ...command('slower', 'slower'),
    ...command('faster', 'faster'),
    {
      id: 'seed',
      word: 'seed',
      label: t('seed'),
      detail: String(frame.seed),
      argument: numberArgument({
        ...whole(0, LARGEST_SEED),
        placeholder: t('whichSeed'),
        usual: [frame.seed, (frame.seed + 1) % (LARGEST_SEED + 1)],
        label: (seed) => t('startWithSeed', { seed: String(seed) }),
        run: (seed) => session.setSeed(seed),
      }),
    },
    ...command('fit', 'fit'),
    ...zoom('zoomIn', ZOOM_STEP),
    ...zoom('zoomOut', 1 / ZOOM_STEP),
    ...command('list', 'list'),
    ...command('workbench', 'workbench'),
  ];
}
