import { useTranslations } from 'next-intl';
import { type Command, matching, useCommands } from '@/ui/palette-commands';
import type { WorkbenchProps } from './tab-props';

export function useProbeCommands({ state: { probes = [] }, probing, openTab }: WorkbenchProps): void {
  const t = useTranslations('workbench');
  const group = useTranslations('player.workbench')('heading');
  const shown = (id: string, label: string, change: () => void): Command => ({
    id,
    label,
    run() {
      change();
      openTab('waveform');
    },
  });

  useCommands(() => {
    const placeholder = t('commands.name');
    const removals = probes.map((probe, row) =>
      shown(String(row), probe.name, () => probing.setProbes(probes.toSpliced(row, 1))),
    );
    const commands: Command[] = [];
    if (probing.addLabelled) commands.push(shown('probeLabelled', t('waveform.addLabelled'), probing.addLabelled));
    if (probes.length > 0) {
      commands.push(
        {
          id: 'unprobe',
          word: 'unprobe',
          label: t('commands.unprobe'),
          argument: { placeholder, suggest: (typed) => matching(removals, typed) },
        },
        shown('clearProbes', t('commands.clear'), () => probing.setProbes([])),
      );
    }
    return commands.map((command) => ({ ...command, group }));
  });
}
