import { useTranslations } from 'next-intl';
import { MOST_IN_BULK } from '@/tracker/vocabulary';
import type { Worklist } from './use-worklist';

/** The label widens what a finger can hit. */
const HIT_AREA = '-m-2 inline-flex shrink-0 cursor-pointer p-2 select-none';

export function RowCheckbox({ list, number }: { list: Worklist; number: number }) {
  const t = useTranslations('triage.selection');
  return (
    <label className={HIT_AREA}>
      <input
        type="checkbox"
        aria-label={t('one', { number: String(number) })}
        className="size-4"
        checked={list.selected.has(number)}
        onChange={({ nativeEvent }) => list.toggle(number, nativeEvent instanceof MouseEvent && nativeEvent.shiftKey)}
      />
    </label>
  );
}

export function AllCheckbox({ list }: { list: Worklist }) {
  const t = useTranslations('triage.selection');
  return (
    <label className={HIT_AREA}>
      <input
        type="checkbox"
        aria-label={t('all')}
        className="size-4"
        checked={list.isAllSelected}
        onChange={list.toggleAll}
      />
    </label>
  );
}

export function SelectionLine({ list: { selected, total, selectMatching, clear } }: { list: Worklist }) {
  const t = useTranslations('triage');
  if (selected.size === 0) return null;
  return (
    <div className="flex flex-wrap gap-x-4 border-b bg-blue/6 px-3 *:py-1.5">
      <p role="status" className="font-medium">
        {t('selection.count', { count: selected.size })}
      </p>
      {selected.size < Math.min(total, MOST_IN_BULK) && (
        <button type="button" className="link" onClick={selectMatching}>
          {total > MOST_IN_BULK
            ? t('selection.first', { count: MOST_IN_BULK, total })
            : t('commands.selectMatching', { count: total })}
        </button>
      )}
      <button type="button" className="link" onClick={clear}>
        {t('commands.clear')}
      </button>
    </div>
  );
}
