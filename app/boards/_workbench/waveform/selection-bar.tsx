import { ArrowDown, ArrowUp, ArrowUpDown, Trash2 } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import { memo, useMemo } from 'react';
import { RadixSelect } from '@/app/boards/_workbench/radix-select';
import { bitsOf, busOf, labelsOfPegs, moveItem, moveProbes, replaceProbes } from '@/circuit/probes/edit-probes';
import { MOST_NAME_LENGTH, type Probe } from '@/circuit/probes/probe';
import { formatPeg, type PegAddress } from '@/circuit/signals/peg-address';
import type { Signal } from '@/circuit/signals/signals';
import { Button } from '@/ui/button';
import { Input } from '@/ui/controls';
import { IconButton } from '@/ui/icon-button';
import { Popover } from '@/ui/popover';

interface Props {
  probes: Probe[];
  /** At least one. */
  selected: Probe[];
  signals: Signal[];
  setProbes(probes: Probe[]): void;
  select(names: string[]): void;
}

/** What can be done with the selected probes. */
export const SelectionBar = memo(function SelectionBar({ probes, selected, signals, setProbes, select }: Props) {
  const t = useTranslations('workbench.selection');
  const labelOf = useMemo(() => labelsOfPegs(signals), [signals]);
  const [first] = selected;
  if (!first) return null;
  const only = selected.length === 1 ? first : undefined;

  /** The new probes are selected, if they are one. */
  function replace(added: Probe[]) {
    const next = replaceProbes(probes, selected, added);
    setProbes(next);
    select(added.length === 1 ? next.filter((probe) => !probes.includes(probe)).map(({ name }) => name) : []);
  }

  function rename(field: HTMLInputElement) {
    const name = field.value.trim();
    if (only && name && name !== only.name) replace([{ ...only, name }]);
    field.value = only?.name ?? '';
  }

  return (
    <fieldset aria-label={t('heading')} className="flex min-w-0 flex-wrap items-center gap-1.5">
      {only ? (
        <Input
          key={only.name}
          aria-label={t('name')}
          defaultValue={only.name}
          maxLength={MOST_NAME_LENGTH}
          onBlur={({ target }) => rename(target)}
          onKeyDown={({ key, currentTarget }) => key === 'Enter' && rename(currentTarget)}
          className="max-w-32"
        />
      ) : (
        <Button onClick={() => replace([busOf(selected, t('bus'))])}>{t('group')}</Button>
      )}
      {selected.some(({ pegs }) => pegs.length > 1) && (
        <RadixSelect
          radix={first.radix}
          onChange={(radix) =>
            setProbes(probes.map((probe) => (selected.includes(probe) ? { ...probe, radix } : probe)))
          }
        />
      )}
      {only && only.pegs.length > 1 && (
        <>
          <Popover label={t('bits')}>
            <BitOrder pegs={only.pegs} labelOf={labelOf} onChange={(pegs) => replace([{ ...only, pegs }])} />
          </Popover>
          <Button onClick={() => replace(bitsOf(only, labelOf))}>{t('ungroup')}</Button>
        </>
      )}
      <div className="flex">
        <IconButton
          variant="quiet"
          icon={ArrowUp}
          label={t('up')}
          onClick={() => setProbes(moveProbes(probes, selected, -1))}
        />
        <IconButton
          variant="quiet"
          icon={ArrowDown}
          label={t('down')}
          onClick={() => setProbes(moveProbes(probes, selected, 1))}
        />
        <IconButton variant="quiet" icon={Trash2} label={t('remove')} onClick={() => replace([])} />
        <Button variant="quiet" onClick={() => select([])}>
          {t('done')}
        </Button>
      </div>
    </fieldset>
  );
});

interface BitOrderProps {
  pegs: PegAddress[];
  labelOf(peg: PegAddress): string | undefined;
  onChange(pegs: PegAddress[]): void;
}

function BitOrder({ pegs, labelOf, onChange }: BitOrderProps) {
  const t = useTranslations('workbench.selection');
  const format = useFormatter();
  const uses = new Map<string, number>();
  return (
    <div className="p-2">
      <div className="mb-1 flex items-center justify-between pl-1 text-muted">
        {t('lowFirst')}
        <Button onClick={() => onChange(pegs.toReversed())}>
          <ArrowUpDown />
          {t('reverse')}
        </Button>
      </div>
      <ol className="max-h-44 overflow-y-auto">
        {pegs.map((peg, bit) => {
          const address = formatPeg(peg);
          const name = labelOf(peg) ?? address;
          // A bus may hold a peg twice.
          uses.set(address, (uses.get(address) ?? 0) + 1);
          return (
            <li key={`${address} ${uses.get(address)}`} className="flex items-center gap-2">
              <span className="w-7 text-right font-mono text-muted">{format.number(bit)}</span>
              <span className="grow truncate">{name}</span>
              <IconButton
                variant="quiet"
                icon={ArrowUp}
                label={t('lower', { name })}
                onClick={() => onChange(moveItem(pegs, bit, bit - 1))}
              />
              <IconButton
                variant="quiet"
                icon={ArrowDown}
                label={t('higher', { name })}
                onClick={() => onChange(moveItem(pegs, bit, bit + 1))}
              />
            </li>
          );
        })}
      </ol>
    </div>
  );
}
