import { useEffect, useMemo, useState } from 'react';
import { describeWarning, type Warning, Warnings } from '@/audio/sfz/warnings';
import type { Edits, Library } from './library';
import type { LiveInstrument, Report } from './live-instrument';

export type Loading =
  | { state: 'loading'; loaded: number; total: number }
  | { state: 'ready' }
  | { state: 'failed'; cause: string }
  | { state: 'insecure' };

export interface Playing {
  live?: LiveInstrument;
  loading: Loading;
  /** Of the last text that could be read. */
  report?: Report;
  retry(): void;
}

const STARTING: Loading = { state: 'loading', loaded: 0, total: 0 };
const TYPING_PAUSE_MILLISECONDS = 350;

function distinct(warnings: Warning[]): Warning[] {
  const kept = new Warnings();
  for (const warning of warnings) kept.add(warning, warning.message);
  return kept.list().sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
}

/** Loads an instrument, again after each pause in editing, and silences and frees it when another takes its place. */
export function useLiveInstrument(library: Library, file: string, edits: Edits): Playing {
  const [live, setLive] = useState<LiveInstrument>();
  const [loading, setLoading] = useState(STARTING);
  const [report, setReport] = useState<Report>();
  const [lateWarnings, setLateWarnings] = useState<Warning[]>([]);
  const [attempt, setAttempt] = useState(0);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each attempt starts afresh
  useEffect(() => {
    if (!isSecureContext) return setLoading({ state: 'insecure' });
    let isCurrent = true;
    let made: LiveInstrument | undefined;
    async function make() {
      // Keeps the sampler out of the server's bundle, where its decoders do not build.
      if (typeof window === 'undefined') return;
      const { LiveInstrument } = await import('./live-instrument');
      if (!isCurrent) return;
      made = new LiveInstrument(library, file, (warning) => isCurrent && setLateWarnings((all) => [...all, warning]));
      setLive(made);
    }
    setLoading(STARTING);
    make().catch((error: Error) => isCurrent && setLoading({ state: 'failed', cause: error.message }));
    return () => {
      isCurrent = false;
      made?.dispose();
      setLive(undefined);
      setReport(undefined);
    };
  }, [library, file, attempt]);

  const isBank = library.kind === 'bank';
  useEffect(() => {
    if (!live) return;
    let isCurrent = true;
    const tell = (next: Loading) => isCurrent && setLoading(next);
    const isEdited = Object.keys(edits).length > 0;
    const load = async () => {
      setLateWarnings([]);
      const loaded = await live.load(edits, (loaded, total) => tell({ state: 'loading', loaded, total }));
      // The bank as it was built has no faults, so this is a failed download.
      if (isBank && !isEdited && loaded.warnings[0]) throw new Error(describeWarning(loaded.warnings[0]));
      if (isCurrent) setReport(loaded);
      tell({ state: 'ready' });
    };
    tell(STARTING);
    const timer = setTimeout(
      () => load().catch((error: Error) => tell({ state: 'failed', cause: error.message })),
      isEdited ? TYPING_PAUSE_MILLISECONDS : 0,
    );
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [live, edits, isBank]);

  const whole = useMemo(
    () => report && { ...report, warnings: distinct([...report.warnings, ...lateWarnings]) },
    [report, lateWarnings],
  );
  return { live, loading, report: whole, retry: () => setAttempt(attempt + 1) };
}
