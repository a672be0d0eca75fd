import { clsx } from 'clsx';
import { Activity } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ProbePointed } from '@/app/boards/_workbench/use-picture-probing';
import type { PegCaption } from '@/circuit/parts/captions';
import type { Inspection } from '@/circuit/player/inspector';
import type { BoardView } from '@/circuit/view/board-view';
import { type ColorScheme, hexColor } from '@/circuit/view/color-schemes';

const MOST_PEGS_LISTED = 10;
const MOST_PEGS_OFFERED = 256;
const MOST_TAGS = 64;
/** The room that a peg's tag takes. One that would cover another is left out, until the camera comes closer. */
const TAG_PIXELS = { width: 60, height: 18 };

export function useCaption() {
  const t = useTranslations('player.inspection');
  return ({ role, number, name: given }: PegCaption) => {
    if (given) return given;
    const name = t(`roles.${role}`);
    return number === undefined ? name : t('peg', { role: name, number });
  };
}

/** Names what is pointed at, and tags its pegs in the picture. */
export function InspectionOverlay({
  inspection: { part, pegs, connected },
  states,
  view,
  scheme,
  staysOpen,
  onProbe,
}: {
  inspection: Inspection;
  states: Uint16Array | undefined;
  view: BoardView | undefined;
  scheme: ColorScheme;
  /** When the mouse leaves the picture, as it does on its way to the card. */
  staysOpen: boolean;
  onProbe: ProbePointed | undefined;
}) {
  const t = useTranslations('player');
  const captionOf = useCaption();
  // A card that takes the pointer scrolls, so that every peg can be probed.
  const listed = pegs.slice(0, onProbe ? MOST_PEGS_OFFERED : MOST_PEGS_LISTED).map((peg, key) => ({ peg, key }));
  const numbered = pegs.slice(0, MOST_TAGS).map((peg, key) => ({ peg, key }));
  const tags: { key: number; text: string; x: number; y: number }[] = [];
  for (const { peg, key } of numbered) {
    const at = view?.project(peg.position);
    if (!at) continue;
    if (tags.some(({ x, y }) => Math.abs(x - at.x) < TAG_PIXELS.width && Math.abs(y - at.y) < TAG_PIXELS.height))
      continue;
    tags.push({ key, text: captionOf(peg), ...at });
  }
  return (
    <>
      {tags.map(({ key, text, x, y }) => (
        <span
          key={key}
          aria-hidden
          className="pointer-events-none absolute -translate-x-1/2 translate-y-2 rounded bg-black/80 px-1 text-xs whitespace-nowrap text-white"
          style={{ left: x, top: y }}
        >
          {text}
        </span>
      ))}
      <section
        aria-label={t('inspection.heading')}
        className={clsx(
          'absolute bottom-2 left-2 max-h-[calc(100%-1rem)] max-w-[min(20rem,70%)] space-y-1 rounded-md border bg-surface px-2.5 py-2 text-xs',
          // It would cover a phone's picture, to say what the schematic does.
          'max-sm:in-data-[tab=schematic]:hidden',
          onProbe
            ? ['overflow-y-auto', !staysOpen && 'pointer-fine:pointer-events-none']
            : 'pointer-events-none overflow-hidden',
        )}
      >
        <div className="flex items-center justify-between gap-3">
          <p role="status" className="text-sm font-semibold wrap-anywhere">
            {part?.name ?? t('inspection.wire')}
          </p>
          {onProbe && pegs.length > 0 && (
            <button
              type="button"
              aria-keyshortcuts="P"
              onClick={() => onProbe()}
              className="h-6 shrink-0 rounded border border-edge px-2 font-medium hover:bg-sunken"
            >
              {t('workbench.probe')}
            </button>
          )}
        </div>
        {part?.text && <p className="line-clamp-6 whitespace-pre-line wrap-anywhere">{part.text}</p>}
        {part?.isSimulated === false && <p className="text-amber">{t('inspection.notSimulated')}</p>}
        <ul>
          {listed.map(({ peg, key }) => (
            <li key={key} className="flex items-center gap-1.5">
              <span
                className="size-2.5 shrink-0 rounded-full border border-edge"
                style={{ background: hexColor(states?.[peg.net] ? scheme.on : scheme.off) }}
              />
              <span className="truncate">
                {part ? captionOf(peg) : t('inspection.end', { part: peg.partName, peg: captionOf(peg) })}
              </span>{' '}
              <span className="ml-auto w-8 shrink-0 text-right font-mono">
                {t(states?.[peg.net] ? 'inspection.on' : 'inspection.off')}
              </span>
              {onProbe && pegs.length > 1 && (
                <button
                  type="button"
                  aria-label={t('workbench.probePeg', { part: peg.partName, peg: captionOf(peg) })}
                  onClick={() => onProbe([peg])}
                  className="grid size-6 shrink-0 place-items-center rounded text-muted hover:bg-sunken hover:text-ink"
                >
                  <Activity className="size-3.5" />
                </button>
              )}
            </li>
          ))}
        </ul>
        <div className="text-muted">
          {pegs.length > listed.length && <p>{t('inspection.morePegs', { count: pegs.length - listed.length })}</p>}
          {pegs.length > 0 && <p>{t('inspection.connected', connected)}</p>}
          {onProbe && !staysOpen && pegs.length > 0 && (
            <p className="pointer-coarse:hidden">{t('workbench.probeHint')}</p>
          )}
          {part && <p>{t('panel.address', { address: String(part.address) })}</p>}
        </div>
      </section>
    </>
  );
}
