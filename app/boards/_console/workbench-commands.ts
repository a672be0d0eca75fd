import { type Errand, TAB_NAMES } from '@/app/boards/_workbench/use-open-tab';
import { namesOf, unprobedLike } from '@/circuit/probes/names';
import { suggestCondition } from '@/circuit/probes/suggest-condition';
import type { Command } from '@/ui/palette-commands';
import type { ConsoleContext } from './console-context';

/** The workbench's tabs, `probe` and `until`. They are offered while it is closed too, and open it. */
export function workbenchCommands({ t, words, board, state, tab, openTab, giveErrand }: ConsoleContext): Command[] {
  const { probes = [] } = state;
  const { signals } = board.panel;
  const option = (label: string, errand: Errand, shown: typeof tab): Command => ({
    id: label,
    label,
    run() {
      giveErrand(errand);
      openTab(shown);
    },
  });

  function conditions(typed: string): Command[] {
    const completions = suggestCondition(typed, namesOf(probes, signals)).map(({ text }) => ({
      id: `complete ${text}`,
      label: `${text}…`,
      completion: text,
    }));
    const until = typed.trim();
    return until ? [option(until, { until }, tab ?? 'waveform'), ...completions] : completions;
  }

  const unprobed = (typed: string) =>
    unprobedLike(namesOf([], signals), probes, typed).map((probe) => option(probe, { probe }, 'waveform'));

  return [
    ...TAB_NAMES.map((name) => ({
      id: `tab ${name}`,
      word: name,
      label: t('openTab', { tab: words(`workbench.tabs.${name}`) }),
      detail: name === tab && t('now'),
      run: () => openTab(name),
    })),
    { id: 'probe', word: 'probe', label: t('probe'), argument: { placeholder: t('whichSignal'), suggest: unprobed } },
    {
      id: 'until',
      word: 'until',
      label: t('until'),
      argument: { placeholder: t('whichCondition'), suggest: conditions },
    },
  ];
}
