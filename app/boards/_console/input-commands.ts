import { valueAt } from '@/circuit/probes/numbers';
import { signalLookup } from '@/circuit/signals/find-signal';
import { isInput, type Signal } from '@/circuit/signals/signals';
import { type Command, matching } from '@/ui/palette-commands';
import type { ConsoleContext } from './console-context';
import { parseWhole } from './number-argument';

/** `set` and `press`, for a board with controls. */
export function inputCommands({ t, session, board: { panel }, stateNow }: ConsoleContext): Command[] {
  if (panel.controls.length === 0) return [];
  const inputs = panel.signals.filter(isInput);
  const byComponent = new Map(panel.controls.map((control, index) => [control.component, { ...control, index }]));
  const controlsOf = ({ bits }: Signal) => bits.flatMap(({ component }) => byComponent.get(component) ?? []);
  const present = (signal: Signal) =>
    valueAt(
      stateNow().states ?? [],
      controlsOf(signal).map(({ slot }) => slot),
    );
  const describe = ({ bits }: Signal, value: bigint) => (bits.length > 1 ? String(value) : t(value ? 'on' : 'off'));
  const mostOf = ({ bits }: Signal) => 2n ** BigInt(bits.length) - 1n;
  const put = (signal: Signal, value: bigint) => {
    const isSet = (bit: number) => ((value >> BigInt(bit)) & 1n) === 1n;
    session.setControls(controlsOf(signal).map(({ index }, bit) => ({ control: index, on: isSet(bit) })));
  };

  function values(signal: Signal, typed: string): Command[] {
    const option = (value: bigint): Command => ({
      id: `${signal.name} = ${value}`,
      label: t('setTo', { name: signal.name, value: describe(signal, value) }),
      detail: value === present(signal) && t('now'),
      run: () => put(signal, value),
    });
    const exact = parseWhole(typed);
    if (exact !== undefined) return exact <= mostOf(signal) ? [option(exact)] : [];
    const wanted = typed.trim().toLowerCase();
    return [mostOf(signal), 0n]
      .filter((value) => [value ? 'on' : 'off', t(value ? 'on' : 'off')].some((word) => word.startsWith(wanted)))
      .map(option);
  }

  const askValue = (signal: Signal): Command => ({
    id: signal.name,
    label: signal.name,
    keywords: signal.label,
    detail: describe(signal, present(signal)),
    argument: {
      placeholder: t('whichValue', { most: String(mostOf(signal)) }),
      expected: t('whichValue', { most: String(mostOf(signal)) }),
      suggest: (typed) => values(signal, typed),
    },
  });

  /** A name may hold spaces, so the value is what follows the last one. */
  function suggestSetting(typed: string): Command[] {
    const [, name = '', value = ''] = /^(.*\S)\s+(\S*)$/.exec(typed) ?? [];
    const named = signalLookup(inputs)(name.replace(/\s*=$/, ''));
    const exact = named.length === 1 ? named.flatMap((signal) => values(signal, value)) : [];
    return [...exact, ...matching(inputs.map(askValue), typed)];
  }

  const pressable = inputs.filter((signal) => !signal.members && controlsOf(signal)[0]?.kind !== 'switch');
  const press = (signal: Signal): Command => ({
    id: signal.name,
    label: signal.name,
    keywords: signal.label,
    run() {
      put(signal, 1n);
      put(signal, 0n);
    },
  });
  const commands: Command[] = [
    {
      id: 'set',
      word: 'set',
      label: t('set'),
      argument: { placeholder: t('whichInput'), expected: t('inputExpected'), suggest: suggestSetting },
    },
  ];
  if (pressable.length === 0) return commands;
  const suggest = (typed: string) => matching(pressable.map(press), typed);
  return [
    ...commands,
    { id: 'press', word: 'press', label: t('press'), argument: { placeholder: t('whichButton'), suggest } },
  ];
}
