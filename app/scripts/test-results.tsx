import { CircleCheck, CircleX } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useMemo } from 'react';
import type { Program } from '@/circuit/script/compile';
import { runTests } from '@/circuit/script/run-tests';
import { Card } from '@/ui/card';
import { PrintedLines } from './live-part';

/** The tests run after each change of the text, so they may take only a moment. */
const MAX_TEST_STEPS = 100_000_000;
const MOST_LINES_SHOWN = 100;

export function TestResults({ program, goToLine }: { program: Program; goToLine(line: number): void }) {
  const t = useTranslations('scripts.tests');
  const results = useMemo(
    () => runTests(program, MAX_TEST_STEPS).map((result, key) => ({ ...result, key })),
    [program],
  );
  const passed = results.filter(({ failure }) => !failure).length;
  const { dialect } = program.script;
  return (
    <Card title={t('heading')} aside={results.length > 0 && t('summary', { passed, total: results.length })}>
      {results.length === 0 && <p className="text-muted">{t(dialect === 'first' ? 'noneInFirst' : 'none')}</p>}
      <ul className="flex flex-col gap-2">
        {results.map(({ key, name, failure, printed }) => (
          <li key={key} className="flex gap-2">
            {failure ? (
              <CircleX role="img" aria-label={t('failed')} className="mt-0.5 size-4 shrink-0 text-signal" />
            ) : (
              <CircleCheck role="img" aria-label={t('passed')} className="mt-0.5 size-4 shrink-0 text-green" />
            )}
            <div className="min-w-0 grow space-y-1 wrap-anywhere">
              <p>{name}</p>
              {failure && (
                <>
                  <button type="button" onClick={() => goToLine(failure.line)} className="link text-left text-muted">
                    {failure.message}
                  </button>
                  <PrintedLines lines={printed.slice(-MOST_LINES_SHOWN)} />
                </>
              )}
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
