import { ChevronFirst, ChevronLast, Download, LocateFixed, Scan, Table2, ZoomIn, ZoomOut } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { TraceRange } from '@/circuit/replay/trace';
import { Button } from '@/ui/button';
import { IconButton } from '@/ui/icon-button';
import { useCommands } from '@/ui/palette-commands';
import { Popover } from '@/ui/popover';
import { ZOOM_STEP } from './time-cursor';
import type { WindowControl } from './use-time-window';

interface Props {
  control: WindowControl;
  inSight: TraceRange;
  lastTick: number;
  isText: boolean;
  setText(isText: boolean): void;
  goToChange(direction: 1 | -1): void;
  exportVcd(range: TraceRange): void;
}

/** Each is a command of the palette too. */
export function ViewButtons({ control, inSight, lastTick, isText, setText, goToChange, exportVcd }: Props) {
  const t = useTranslations('workbench.waveform');
  const group = useTranslations('player.workbench')('heading');
  const buttons = [
    { id: 'previousChange', icon: ChevronFirst, run: () => goToChange(-1) },
    { id: 'nextChange', icon: ChevronLast, run: () => goToChange(1) },
    { id: 'zoomOut', icon: ZoomOut, run: () => control.zoom(1 / ZOOM_STEP) },
    { id: 'zoomIn', icon: ZoomIn, run: () => control.zoom(ZOOM_STEP) },
    { id: 'fit', icon: Scan, run: control.fit },
    { id: 'follow', icon: LocateFixed, run: control.follow },
    { id: 'asText', icon: Table2, run: () => setText(!isText) },
  ] as const;
  const exports = [
    { id: 'exportInSight', run: () => exportVcd(inSight) },
    { id: 'exportAll', run: () => exportVcd({ fromTick: 0, toTick: lastTick }) },
  ] as const;
  useCommands(() =>
    [...buttons, ...exports].map(({ id, run }) => ({ id: `waveform.${id}`, label: t(id), group, run })),
  );
  const pressed: Record<string, boolean> = { follow: control.follows, asText: isText };
  return (
    <div className="ml-auto flex max-sm:[&>button]:w-7">
      {buttons.map(({ id, icon, run }) => (
        <IconButton key={id} variant="quiet" icon={icon} label={t(id)} aria-pressed={pressed[id]} onClick={run} />
      ))}
      <Popover
        variant="quiet"
        square
        label={
          <>
            <Download />
            <span className="sr-only">{t('export')}</span>
          </>
        }
      >
        {(close) => (
          <div className="flex flex-col p-1">
            {exports.map(({ id, run }) => (
              <Button
                key={id}
                variant="quiet"
                className="justify-start!"
                onClick={() => {
                  close();
                  run();
                }}
              >
                {t(id)}
              </Button>
            ))}
          </div>
        )}
      </Popover>
    </div>
  );
}
