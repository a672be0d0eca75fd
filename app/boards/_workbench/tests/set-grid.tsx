import { clsx } from 'clsx';
import { Check, RefreshCw, X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ClipboardEvent, type KeyboardEvent, useId, useMemo, useRef, useState } from 'react';
import { isNoteHeading, signalsNamed } from '@/circuit/data-sets/columns';
import { OUTCOMES, readings } from '@/circuit/data-sets/run-plan';
import { pastedCells } from '@/circuit/data-sets/sheet';
import type { SignalLookup } from '@/circuit/signals/find-signal';
import { DEFAULT_MOST_TICKS } from '@/circuit/truth-table/settler';
import { type Grid, type Place, widthOf, withCells } from './grid-edits';
import { CELL, RowWindow } from './row-window';
import type { Results } from './use-results';

const ICONS = { passed: Check, wrong: X, oscillates: RefreshCw, unsettled: RefreshCw };
const ROW_STEPS: Record<string, number> = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };

interface SetGridProps {
  grid: Grid;
  names: string[];
  lookup: SignalLookup;
  results: Results;
  place: Place | undefined;
  onPlace(place: Place): void;
  onChange(grid: Grid): void;
}

/** There is always one more row and one more column to type in. */
export function SetGrid({ grid, names, lookup, results, place, onPlace, onChange }: SetGridProps) {
  const t = useTranslations('dataSets.grid');
  const listId = useId();
  const [header = []] = grid;
  const width = useMemo(() => widthOf(grid), [grid]);
  const columns = Array.from({ length: width + 1 }, (_, column) => column);
  const wanted = useRef<Place>(undefined);
  const [shown, setShown] = useState<{ index: number }>();
  const [followed, setFollowed] = useState(results.shown);
  if (followed !== results.shown) {
    setFollowed(results.shown);
    setShown(results.shown && { index: results.shown.gridRow - 1 });
  }

  function moveByKey(event: KeyboardEvent, { row, column }: Place) {
    const step = ROW_STEPS[event.key];
    // In the header the arrows go through the suggested names.
    if (!step || (row === 0 && event.key !== 'Enter')) return;
    event.preventDefault();
    wanted.current = { row: Math.min(grid.length, row + step), column };
    setShown({ index: Math.max(0, wanted.current.row - 1) });
  }

  function paste(event: ClipboardEvent, at: Place) {
    const block = pastedCells(event.clipboardData.getData('text/plain'));
    const [top = []] = block;
    if (block.length < 2 && (top.length < 2 || isNoteHeading(header[at.column] ?? ''))) return;
    event.preventDefault();
    const hasHeader =
      at.column === 0 &&
      at.row <= 1 &&
      top.some((cell) => /^[^\d]/.test(cell) && !/^[xc]$/i.test(cell) && signalsNamed(lookup, cell).length > 0);
    // A block with its own header replaces the columns of a set that has no rows yet.
    onChange(hasHeader && grid.length <= 1 ? block : withCells(grid, hasHeader ? { row: 0, column: 0 } : at, block));
  }

  function input(at: Place, label: string) {
    const value = grid[at.row]?.[at.column] ?? '';
    const heading = header[at.column] ?? '';
    return (
      <input
        ref={(element) => {
          if (!element || wanted.current?.row !== at.row || wanted.current.column !== at.column) return;
          wanted.current = undefined;
          element.focus({ preventScroll: true });
          element.select();
        }}
        aria-label={label}
        value={value}
        list={at.row === 0 && at.column === place?.column ? listId : undefined}
        placeholder={at.row === 0 && !heading ? t('newColumn') : undefined}
        autoComplete="off"
        spellCheck={false}
        onFocus={() => onPlace(at)}
        onChange={({ target }) => onChange(withCells(grid, at, [[target.value]]))}
        onKeyDown={(event) => moveByKey(event, at)}
        onPaste={(event) => paste(event, at)}
        style={{ width: `${Math.min(40, Math.max(value.length, heading.length || 9, 2) + 4)}ch` }}
        className="h-6.5 grow bg-transparent px-2 -outline-offset-2 placeholder:font-normal placeholder:text-muted [&::-webkit-calendar-picker-indicator]:hidden!"
      />
    );
  }

  function bodyRow(index: number) {
    const row = index + 1;
    const planRow = results.rowOf(row);
    const found = results.found && planRow !== undefined ? { ...results.found, planRow } : undefined;
    const outcome = found && OUTCOMES[found.run.outcomes[found.planRow] ?? 0];
    const wrong =
      found && outcome === 'wrong'
        ? readings(found.plan, found.run, found.planRow).filter(({ isWrong }) => isWrong)
        : [];
    const Icon = outcome && ICONS[outcome];
    const title = outcome && t(`outcomes.${outcome}`, { line: row + 1 });
    return (
      <tr key={row} aria-rowindex={row + 1} className={clsx(results.shown?.gridRow === row && 'bg-blue/10')}>
        <th scope="row" className={clsx(CELL, 'sticky left-0 bg-sunken text-right font-normal text-muted')}>
          {found && Icon ? (
            <button
              type="button"
              title={title}
              aria-label={title}
              onClick={() => results.show(found.planRow, outcome !== 'passed')}
              className="flex h-6.5 w-full items-center justify-between gap-2 px-2 -outline-offset-2 hover:text-ink"
            >
              <Icon className={clsx('size-3.5', outcome === 'passed' ? 'text-green' : 'text-signal')} />
              {row + 1}
            </button>
          ) : (
            <span className="px-2">{row + 1}</span>
          )}
        </th>
        {columns.map((column) => {
          const reading = wrong.find(({ index }) => index === column);
          return (
            <td key={column} className={clsx(CELL, reading && 'bg-signal/10')}>
              <div className="flex items-center">
                {input({ row, column }, t('cell', { line: row + 1, name: header[column] || String(column + 1) }))}
                {reading && <span className="pr-2 text-signal">{t('actual', { value: reading.actual })}</span>}
              </div>
            </td>
          );
        })}
        {(outcome === 'oscillates' || outcome === 'unsettled') && (
          <td className="px-2 text-xs whitespace-nowrap text-signal">{t(outcome, { ticks: DEFAULT_MOST_TICKS })}</td>
        )}
      </tr>
    );
  }

  const head = (
    <tr aria-rowindex={1}>
      <th
        scope="col"
        className={clsx(CELL, 'sticky left-0 min-w-16 bg-sunken px-2 text-right font-sans font-medium text-muted')}
      >
        {t('line')}
      </th>
      {columns.map((column) => {
        const isInput = signalsNamed(lookup, header[column] ?? '')[0]?.kind === 'input';
        return (
          <th key={column} scope="col" className={clsx(CELL, 'font-semibold', isInput && 'text-blue')}>
            <span className="sr-only">{header[column] || t('newColumn')}</span>
            <div className="flex">{input({ row: 0, column }, t('heading', { number: column + 1 }))}</div>
          </th>
        );
      })}
    </tr>
  );
  return (
    <>
      <RowWindow label={t('label')} count={Math.max(1, grid.length)} header={head} shown={shown}>
        {bodyRow}
      </RowWindow>
      <datalist id={listId}>
        {names.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
