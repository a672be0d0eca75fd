import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { Activity, type KeyboardEvent, lazy, type Ref, Suspense, useEffect, useId, useRef, useState } from 'react';
import { ReplayBar } from '@/app/boards/_replay/replay-bar';
import { Progress } from '@/app/boards/progress';
import { LazyMessages } from '@/app/messages/lazy-messages';
import { IconButton } from '@/ui/icon-button';
import { RunUntil } from './run-until';
import type { WorkbenchProps } from './tab-props';
import { type Errand, TAB_NAMES, type TabName } from './use-open-tab';
import { type ProbePointed, usePictureProbing } from './use-picture-probing';
import { useProbeCommands } from './use-probe-commands';
import { useProbing } from './use-probing';
import { useStoredProbes } from './use-stored-probes';

const TABS = {
  waveform: {
    Tab: lazy(async () => ({ default: (await import('./waveform/waveform-tab')).WaveformTab })),
    messages: 'workbench',
  },
  signals: {
    Tab: lazy(async () => ({ default: (await import('./table/signals-tab')).SignalsTab })),
    messages: 'workbench',
  },
  schematic: {
    Tab: lazy(async () => ({ default: (await import('./schematic/schematic-tab')).SchematicTab })),
    messages: 'schematic',
  },
  tests: {
    Tab: lazy(async () => ({ default: (await import('./tests/tests-tab')).TestsTab })),
    messages: 'dataSets',
  },
} as const;

type FrameProps = Omit<WorkbenchProps, 'addProbes' | 'probing'> & {
  tab: TabName;
  close(): void;
  errand: Errand | undefined;
  onErrandDone(): void;
  probePointed: Ref<ProbePointed>;
};

export function Workbench(props: FrameProps) {
  return (
    <LazyMessages of={['workbench', 'replay']}>
      <Frame {...props} />
    </LazyMessages>
  );
}

function Frame({ tab, close, errand, onErrandDone, probePointed, ...given }: FrameProps) {
  const t = useTranslations('player.workbench');
  const dismiss = useTranslations('workbench')('dismiss');
  const { session, state, board } = given;
  const [message, tell] = useState<string>();
  const probing = useProbing(session, board, state.probes, state.probeNets, tell);
  const props = { ...given, probing, addProbes: probing.add };
  useStoredProbes(props);
  useProbeCommands(props);
  usePictureProbing(props, probePointed);
  const runUntil = useRef<(typed: string) => void>(null);
  useEffect(() => {
    // The board's stored probes come first: one would be lost, or its name unknown.
    if (!errand || !state.probeNets) return;
    onErrandDone();
    if ('probe' in errand) probing.addNamed(errand.probe);
    else runUntil.current?.(errand.until);
  });
  const id = useId();
  // A tab that was opened keeps what was typed in it.
  const [visited, setVisited] = useState([tab]);
  if (!visited.includes(tab)) setVisited([...visited, tab]);

  function moveByKey({ key }: KeyboardEvent) {
    const step = { ArrowRight: 1, ArrowLeft: TAB_NAMES.length - 1 }[key];
    if (step === undefined) return;
    const next = TAB_NAMES[(TAB_NAMES.indexOf(tab) + step) % TAB_NAMES.length] ?? tab;
    props.openTab(next);
    document.getElementById(id + next)?.focus();
  }

  return (
    <>
      <div className="flex flex-wrap items-center gap-x-1 border-b px-1">
        <div
          role="tablist"
          aria-label={t('heading')}
          onKeyDown={moveByKey}
          className="flex min-w-0 overflow-x-auto max-md:flex-1"
        >
          {TAB_NAMES.map((name) => (
            <button
              key={name}
              id={id + name}
              type="button"
              role="tab"
              aria-selected={name === tab}
              tabIndex={name === tab ? 0 : -1}
              onClick={() => props.openTab(name)}
              className="h-11 border-b-2 border-transparent px-2 font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-selected:border-ink aria-selected:text-ink sm:px-2.5"
            >
              {t(`tabs.${name}`)}
            </button>
          ))}
        </div>
        <RunUntil {...props} handle={runUntil} />
        <IconButton variant="quiet" icon={X} label={t('close')} onClick={close} />
      </div>
      {visited.map((name) => {
        const { Tab, messages } = TABS[name];
        return (
          <Activity key={name} mode={name === tab ? 'visible' : 'hidden'}>
            <div role="tabpanel" aria-labelledby={id + name} className="relative min-h-0 grow basis-0 overflow-auto">
              <Suspense fallback={<Loading />}>
                <LazyMessages of={[messages]}>
                  <Tab {...props} />
                </LazyMessages>
              </Suspense>
            </div>
          </Activity>
        );
      })}
      <div className="relative border-t">
        <div role="status" className="absolute right-2 bottom-full z-10 mb-2 ml-2">
          {message && (
            <p className="flex items-center gap-2 rounded-md border border-edge bg-surface pl-3 shadow-lg wrap-anywhere">
              {message}
              <IconButton variant="quiet" icon={X} label={dismiss} onClick={() => tell(undefined)} />
            </p>
          )}
        </div>
        <ReplayBar {...{ session, state }} />
      </div>
    </>
  );
}

function Loading() {
  const t = useTranslations('player.workbench');
  return (
    <div className="grid h-full place-items-center">
      <Progress label={t('loading')} />
    </div>
  );
}
