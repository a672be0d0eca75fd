import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { memo } from 'react';
import { ROW_PIXELS } from './wave-shape';

const DRAGGED_ROW = 'application/x-backplane-probe';

interface Props {
  index: number;
  count: number;
  name: string;
  /** Undefined if the board lacks the probe's pegs. */
  value: string | undefined;
  isSelected: boolean;
  toggle(name: string): void;
  move(from: number, to: number): void;
}

/** A probe's name and value, which can be selected, and dragged to another place. */
export const ProbeName = memo(function ProbeName({ index, count, name, value, isSelected, toggle, move }: Props) {
  const t = useTranslations('workbench.waveform');
  return (
    <li
      aria-posinset={index + 1}
      aria-setsize={count}
      draggable
      onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAGGED_ROW, String(index))}
      onDragOver={(event) => event.dataTransfer.types.includes(DRAGGED_ROW) && event.preventDefault()}
      onDrop={({ dataTransfer }) =>
        dataTransfer.types.includes(DRAGGED_ROW) && move(Number(dataTransfer.getData(DRAGGED_ROW)), index)
      }
      style={{ top: index * ROW_PIXELS }}
      className={clsx(
        'absolute inset-x-0 flex h-7 items-center gap-2 pr-2',
        isSelected ? 'bg-sunken' : 'hover:bg-canvas',
      )}
    >
      <label title={name} className="flex h-full min-w-14 grow cursor-pointer items-center gap-2 pl-2 sm:pl-3">
        <input type="checkbox" checked={isSelected} onChange={() => toggle(name)} />
        <span className="truncate">{name}</span>
      </label>
      {value === undefined ? (
        <span title={t('missingText')} className="text-xs text-amber">
          {t('missing')}
        </span>
      ) : (
        // What does not fit is cut from the high digits.
        <data value={value} title={value} dir="rtl" className="max-w-3/5 shrink-0 truncate font-mono">
          {value}
        </data>
      )}
    </li>
  );
});
