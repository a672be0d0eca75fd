import { TriangleAlert } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { Report } from '@/app/instruments/live-instrument';
import type { Place } from '@/audio/sfz/warnings';
import { Badge } from '@/ui/badge';

const MOST_WARNINGS_SHOWN = 500;

/** An instrument's warnings, each of which leads to its line, and the opcodes that have no effect. */
export function Findings({ report, onJump }: { report: Report; onJump(place: Place): void }) {
  const t = useTranslations('instruments.text');
  const { warnings, unsupported } = report;
  if (warnings.length + unsupported.length === 0)
    return <p className="border-t px-4 py-2.5 text-muted">{t('clean')}</p>;
  return (
    <>
      {warnings.length > 0 && (
        <ul aria-label={t('warnings')} className="max-h-52 overflow-y-auto border-t py-1">
          {warnings.slice(0, MOST_WARNINGS_SHOWN).map(({ file, line, message }) => (
            <li key={`${file} ${line} ${message}`}>
              <button
                type="button"
                onClick={() => onJump({ file, line })}
                className="flex w-full gap-2 px-4 py-1 text-left -outline-offset-2 hover:bg-sunken"
              >
                <TriangleAlert className="mt-0.5 size-4 shrink-0 text-amber" />
                <span className="min-w-0 wrap-anywhere">
                  <span className="mr-2 font-mono text-xs text-muted">{`${file.split('/').at(-1)}:${line}`}</span>{' '}
                  {message}
                </span>
              </button>
            </li>
          ))}
          {warnings.length > MOST_WARNINGS_SHOWN && (
            <li className="px-4 py-1 text-muted">{t('more', { count: warnings.length - MOST_WARNINGS_SHOWN })}</li>
          )}
        </ul>
      )}
      {unsupported.length > 0 && (
        <div className="flex flex-wrap items-center gap-1.5 border-t px-4 py-2.5">
          <span className="mr-1 text-xs font-medium text-muted">{t('unsupported')}</span>
          {unsupported.map((opcode) => (
            <Badge key={opcode}>
              <code>{opcode}</code>
            </Badge>
          ))}
        </div>
      )}
    </>
  );
}
