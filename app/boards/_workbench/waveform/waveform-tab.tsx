import { Activity } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useCallback, useMemo, useState } from 'react';
import type { WorkbenchProps } from '@/app/boards/_workbench/tab-props';
import { rowsInSight, useScrollBox } from '@/app/boards/_workbench/use-scroll-box';
import type { Frame } from '@/circuit/player/protocol';
import { moveItem } from '@/circuit/probes/edit-probes';
import { formatValue, valueAt } from '@/circuit/probes/numbers';
import type { Probe } from '@/circuit/probes/probe';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/page';
import { AddProbe } from './add-probe';
import { ChangeTable } from './change-table';
import { ProbeName } from './probe-name';
import { SelectionBar } from './selection-bar';
import { type Cursor, TimeCursor, tickOfCursor } from './time-cursor';
import { useTimeWindow } from './use-time-window';
import { useTrace } from './use-trace';
import { ViewButtons } from './view-buttons';
import { ROW_PIXELS } from './wave-shape';
import { Waves } from './waves';

/** Closer changes than this would be drawn as one smear. */
const COLUMN_PIXELS = 3;
/** Between two pictures of a running board. */
const REST_MS = { smooth: 20, calm: 500 };
const SPARE_ROWS = 2;
const MOST_VALUES_SPOKEN = 12;

export function WaveformTab(props: WorkbenchProps) {
  const t = useTranslations('workbench.waveform');
  const { frame, probes } = props.state;
  if (!frame || !probes) return null;
  if (probes.length > 0) return <Waveform {...props} frame={frame} probes={probes} />;
  const { probing } = props;
  const actions = (
    <div className="flex flex-wrap justify-center gap-2 text-left">
      {probing.addLabelled && <Button onClick={probing.addLabelled}>{t('addLabelled')}</Button>}
      <Button onClick={() => props.openTab('signals')}>{t('toSignals')}</Button>
    </div>
  );
  return (
    <div className="grid h-full place-items-center *:py-3">
      <EmptyState icon={<Activity />} title={t('none')} action={actions}>
        {t('noneText')}
      </EmptyState>
    </div>
  );
}

function Waveform({
  session,
  state,
  board,
  scheme,
  reducesFlashing,
  probing,
  frame,
  probes,
}: WorkbenchProps & { frame: Frame; probes: Probe[] }) {
  const t = useTranslations('workbench.waveform');
  const box = useScrollBox();
  const control = useTimeWindow(frame);
  const [cursor, setCursor] = useState<Cursor>();
  const [isText, setText] = useState(false);
  const [selectedNames, select] = useState<string[]>([]);
  const selected = useMemo(() => probes.filter(({ name }) => selectedNames.includes(name)), [probes, selectedNames]);
  const toggle = useCallback(
    (name: string) =>
      select((names) => (names.includes(name) ? names.filter((other) => other !== name) : [...names, name])),
    [],
  );
  const move = useCallback(
    (from: number, to: number) => session.setProbes(moveItem(probes, from, to)),
    [session, probes],
  );
  const goTo = useCallback((tick: number) => session.send({ type: 'seek', tick }), [session]);

  const namesWidth = Math.round(Math.min(0.4 * box.width, 256));
  const width = box.width - namesWidth;
  const { from, span } = control.window;
  const { lastTick, playing } = frame;
  const inSight = {
    fromTick: Math.min(Math.floor(from), lastTick),
    toTick: Math.min(Math.ceil(from + span) - 1, lastTick),
  };
  const columns = Math.ceil(((inSight.toTick + 1 - inSight.fromTick) / span) * (width / COLUMN_PIXELS));
  const restMs = playing ? REST_MS[reducesFlashing ? 'calm' : 'smooth'] : 0;
  const isFollowing = playing && control.follows;
  const wanted = {
    ...inSight,
    columns,
    followed: isFollowing ? { window: control.window, tick: frame.tick } : undefined,
  };
  const traced = useTrace(session, state, width > 0 ? wanted : undefined, restMs);
  // A fast board has left the window by the time that its trace comes, so the window waits for it.
  const { window, tick } = (isFollowing && traced?.wanted.followed) || { window: control.window, tick: frame.tick };

  const cursorTick = cursor && tickOfCursor(cursor, window, lastTick);
  const atCursor = useTrace(
    session,
    state,
    cursorTick === undefined ? undefined : { fromTick: cursorTick, toTick: cursorTick },
    restMs,
  );
  const readTick = atCursor?.toTick ?? frame.tick;

  function textOf({ pegs, radix }: Probe, row: number): string | undefined {
    const nets = state.probeNets?.[row];
    if (state.probeNets && !nets) return undefined;
    const value = atCursor ? atCursor.rows.get(pegs)?.values[0] : nets && state.states && valueAt(state.states, nets);
    return typeof value === 'bigint' ? formatValue(value, pegs.length, radix) : '';
  }

  /** Of the selected probes, or else of all. */
  const watched = probes.flatMap((probe, row) =>
    selected.length === 0 || selected.includes(probe) ? { probe, row } : [],
  );
  const spoken = watched
    .slice(0, MOST_VALUES_SPOKEN)
    .map(({ probe, row }) => t('value', { name: probe.name, value: textOf(probe, row) ?? t('missing') }));

  async function findChange(start: number, direction: 1 | -1) {
    const rows = watched.filter(({ row }) => state.probeNets?.[row]).map(({ row }) => row);
    const found = await session.ask('change', { rows, tick: start, direction });
    probing.tell(found === undefined ? t(direction > 0 ? 'noLaterChange' : 'noEarlierChange') : undefined);
    return found;
  }

  const { first, end } = rowsInSight(box, ROW_PIXELS, probes.length, SPARE_ROWS);
  return (
    <div className="flex h-full flex-col">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1 border-b px-2 py-1.5">
        {selected.length > 0 ? (
          <SelectionBar {...{ probes, selected, select }} signals={board.panel.signals} setProbes={probing.setProbes} />
        ) : (
          <AddProbe probing={probing} />
        )}
        <ViewButtons
          {...{ control, inSight, lastTick, isText, setText }}
          goToChange={(direction) =>
            findChange(frame.tick, direction).then((found) => found !== undefined && goTo(found))
          }
          exportVcd={probing.exportVcd}
        />
      </div>
      <div ref={box.ref} className="min-h-0 grow basis-0 scroll-pt-7 overflow-x-auto overflow-y-scroll">
        {isText ? (
          <ChangeTable {...{ probes, traced, goTo }} />
        ) : (
          <div
            className="isolate grid min-h-full"
            style={{ gridTemplateColumns: `${namesWidth}px 1fr`, height: (probes.length + 1) * ROW_PIXELS }}
          >
            <div className="border-r">
              <p className="sticky top-0 z-10 flex h-7 items-center justify-between gap-2 overflow-hidden border-b bg-surface px-2 text-xs whitespace-nowrap text-muted sm:pl-3">
                <span className={atCursor && 'text-blue'}>{t('atTick', { tick: readTick })}</span>
                {readTick !== frame.tick && (
                  <span className="font-mono">{t('offset', { ticks: readTick - frame.tick })}</span>
                )}
              </p>
              <ul aria-label={t('probes')} className="relative">
                {probes.slice(first, end).map((probe, offset) => {
                  const index = first + offset;
                  return (
                    <ProbeName
                      key={index}
                      {...{ index, toggle, move }}
                      count={probes.length}
                      name={probe.name}
                      value={textOf(probe, index)}
                      isSelected={selected.includes(probe)}
                    />
                  );
                })}
              </ul>
            </div>
            <div className="relative col-start-2 row-start-1 mt-7 overflow-hidden">
              <Waves {...{ probes, first, end, traced, window, width, scheme }} />
            </div>
            <TimeCursor
              {...{ control, window, width, lastTick, cursorTick, setCursor, goTo, findChange }}
              height={box.height}
              presentTick={tick}
              reading={t('reading', { tick: readTick, values: spoken.join(', ') })}
            />
          </div>
        )}
      </div>
    </div>
  );
}
