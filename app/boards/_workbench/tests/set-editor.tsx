import { BetweenHorizontalStart, ChevronDown, ChevronUp, Columns3, ListX, Play } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import type { SignalLookup } from '@/circuit/signals/find-signal';
import type { DataSetSummary } from '@/gallery/data-sets/schemas';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { IconButton } from '@/ui/icon-button';
import { type Grid, type Place, withoutColumn } from './grid-edits';
import { RunnerStatus } from './runner-status';
import { SetGrid } from './set-grid';
import type { OpenSet } from './use-data-sets';
import { type PlayerAccess, type Results, useResults } from './use-results';
import type { Runner } from './use-runner';

interface SetEditorProps {
  set: OpenSet;
  /** Undefined for a set that the server does not run. */
  serverResult: DataSetSummary['result'] | undefined;
  names: string[];
  lookup: SignalLookup;
  runner: Runner;
  player: PlayerAccess;
  onChange(grid: Grid): void;
}

function Tally({ results: { found, nextFailure } }: { results: Results }) {
  const t = useTranslations('dataSets');
  if (!found) return null;
  const { passed, failed, checksAnything, stoppedParts } = found.run;
  return (
    <>
      {passed > 0 && <Badge tone="green">{t('passed', { count: passed })}</Badge>}
      {failed > 0 && <Badge tone="signal">{t('failed', { count: failed })}</Badge>}
      {failed > 1 && (
        <button type="button" className="link" onClick={nextFailure}>
          {t('nextFailure')}
        </button>
      )}
      {!checksAnything && <span>{t('checksNothing')}</span>}
      {stoppedParts[0] && <span>{t('stopped', { type: stoppedParts[0].typeId, reason: stoppedParts[0].reason })}</span>}
    </>
  );
}

function Standing({ set, serverResult }: Pick<SetEditorProps, 'set' | 'serverResult'>) {
  const t = useTranslations('dataSets.standing');
  if (set.id) return t('inBrowser');
  if (serverResult === undefined) return t('builtIn');
  if (serverResult === null) return t('waiting');
  const { passed, failed, problem } = serverResult;
  return problem ? t('problem', { problem }) : t('result', { passed, failed });
}

export function SetEditor({ set, serverResult, runner, player, onChange, ...gridProps }: SetEditorProps) {
  const t = useTranslations('dataSets');
  const { grid } = set;
  const results = useResults(grid, runner, player);
  const [place, setPlace] = useState<Place>();
  const { row = 0, column = 0 } = place ?? {};
  const isInBody = row > 0 && row < grid.length;
  return (
    <>
      <div className="flex flex-wrap items-center gap-1.5 px-2 pb-2">
        <Button variant="primary" onClick={results.runAll}>
          <Play />
          <span className="max-sm:sr-only">{t('runAll')}</span>
        </Button>
        <IconButton icon={ChevronUp} label={t('previousRow')} onClick={() => results.step(-1)} />
        <IconButton icon={ChevronDown} label={t('nextRow')} onClick={() => results.step(1)} className="mr-1" />
        <div className="flex max-sm:ml-auto sm:order-last">
          <IconButton
            variant="quiet"
            icon={BetweenHorizontalStart}
            label={t('insertRow')}
            disabled={!isInBody}
            onClick={() => onChange(grid.toSpliced(row, 0, []))}
          />
          <IconButton
            variant="quiet"
            icon={ListX}
            label={t('deleteRow')}
            disabled={!isInBody}
            onClick={() => onChange(grid.toSpliced(row, 1))}
          />
          <IconButton
            variant="quiet"
            icon={Columns3}
            label={t('deleteColumn')}
            disabled={!place}
            onClick={() => onChange(withoutColumn(grid, column))}
          />
        </div>
        <RunnerStatus runner={runner}>
          {results.found ? <Tally results={results} /> : !set.isUnkept && <Standing {...{ set, serverResult }} />}
          {set.isUnkept && <span className="text-amber">{t('unkept')}</span>}
        </RunnerStatus>
      </div>
      <SetGrid {...{ grid, results, place, onChange, ...gridProps }} onPlace={setPlace} />
    </>
  );
}
