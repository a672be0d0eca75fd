import { Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Activity, memo, useMemo, useState } from 'react';
import type { WorkbenchProps } from '@/app/boards/_workbench/tab-props';
import { Progress } from '@/app/boards/progress';
import { headingOf, testedSignals, usualSignals } from '@/circuit/data-sets/columns';
import { signalLookup } from '@/circuit/signals/find-signal';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { SetBar } from './set-bar';
import { SetEditor } from './set-editor';
import { TableView } from './table-view';
import { useDataSets } from './use-data-sets';
import type { PlayerAccess } from './use-results';
import { useRunner } from './use-runner';

const VIEWS = ['sets', 'table'] as const;
const MOST_COLUMNS_AT_FIRST = 64;
const MOST_SUGGESTED = 1000;

export function TestsTab({ state, scheme: _, ...props }: WorkbenchProps) {
  return <Tests {...props} seed={state.frame?.seed ?? 0} />;
}

const Tests = memo(function Tests({
  board,
  gallery,
  ...player
}: Pick<WorkbenchProps, 'board' | 'gallery'> & PlayerAccess) {
  const t = useTranslations('dataSets');
  const signals = useMemo(() => testedSignals(board.panel.signals), [board]);
  const lookup = useMemo(() => signalLookup(signals), [signals]);
  const names = useMemo(
    () =>
      [...new Set([...usualSignals(signals), ...signals])]
        .slice(0, MOST_SUGGESTED)
        .map((signal) => headingOf(lookup, signal)),
    [signals, lookup],
  );
  const runner = useRunner(player.session, player.seed);
  const sets = useDataSets(gallery, board.title, lookup, runner.setProblem);
  const [view, setView] = useState<(typeof VIEWS)[number]>('sets');
  const { open, stored } = sets;
  const isStored = gallery?.version !== undefined;

  function addSet() {
    const header = names.slice(0, Math.min(usualSignals(signals).length, MOST_COLUMNS_AT_FIRST));
    sets.keep({ name: t('newName', { number: (stored?.items.length ?? 0) + sets.own.length + 1 }), grid: [header] });
  }

  return (
    <div className="flex min-h-full flex-col">
      <div className="flex flex-wrap items-center gap-1.5 p-2">
        <div className="flex sm:mr-1 gap-0.5">
          {VIEWS.map((name) => (
            <Button
              key={name}
              variant="quiet"
              aria-pressed={view === name}
              onClick={() => {
                runner.setProblem(undefined);
                setView(name);
              }}
            >
              {t(`views.${name}`)}
            </Button>
          ))}
        </div>
        {view === 'sets' && <SetBar {...{ sets, lookup }} mayDelete={isStored && gallery.mayEdit} onNew={addSet} />}
      </div>
      <Activity mode={view === 'table' ? 'visible' : 'hidden'}>
        <TableView
          {...{ signals, lookup, runner }}
          onDataSet={(grid) => {
            sets.keep({ name: t('table.title'), grid });
            setView('sets');
          }}
        />
      </Activity>
      {view === 'sets' && open && (
        <SetEditor
          {...{ names, lookup, runner, player }}
          set={open}
          serverResult={isStored ? stored?.items.find(({ name }) => name === open.name)?.result : undefined}
          onChange={(grid) => {
            runner.setProblem(undefined);
            sets.keep({ ...open, grid });
          }}
        />
      )}
      {view === 'sets' && !open && (
        <div className="flex grow flex-col items-center justify-center gap-3 border-t p-4 text-center">
          {runner.problem && <Notice kind="error">{runner.problem}</Notice>}
          {stored || runner.problem ? (
            <>
              <p className="max-w-md text-muted">{t('empty')}</p>
              <Button onClick={addSet}>
                <Plus />
                {t('typeOne')}
              </Button>
            </>
          ) : (
            <Progress label={t('loading')} />
          )}
        </div>
      )}
    </div>
  );
});
