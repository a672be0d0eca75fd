import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import type { Session } from '@/app/boards/_player/session';
import type { Jobs, Reply, Request } from '@/circuit/data-sets/worker';

export type Runner = ReturnType<typeof useRunner>;

/** Runs jobs on the board in a worker of their own. A job that fails, is cancelled or is overtaken gives undefined. */
export function useRunner(session: Session, seed: number) {
  const worker = useRef<Worker>(undefined);
  const abandon = useRef<() => void>(undefined);
  const [progress, setProgress] = useState<{ share?: number }>();
  const [problem, setProblem] = useState<string>();

  const cancel = useCallback(() => {
    worker.current?.terminate();
    worker.current = undefined;
    abandon.current?.();
  }, []);
  useEffect(() => cancel, [cancel]);

  const ask = useCallback(
    <Job extends keyof Jobs>(job: Job, input: Parameters<Jobs[Job]>[0]) =>
      new Promise<ReturnType<Jobs[Job]> | undefined>((resolve) => {
        if (abandon.current) cancel();
        const end = (result?: unknown) => {
          abandon.current = undefined;
          setProgress(undefined);
          resolve(result as ReturnType<Jobs[Job]> | undefined);
        };
        abandon.current = end;
        setProblem(undefined);
        setProgress({});
        worker.current ??= new Worker(new URL('@/circuit/data-sets/worker.ts', import.meta.url), { type: 'module' });
        worker.current.onmessage = ({ data }: MessageEvent<Reply>) => {
          if ('share' in data) return setProgress(data);
          if ('problem' in data) setProblem(data.problem);
          end('result' in data ? data.result : undefined);
        };
        worker.current.onerror = ({ message }) => {
          setProblem(message ?? '');
          cancel();
        };
        const { files, bindings = [] } = session;
        worker.current.postMessage({ files, bindings, seed, job, input } satisfies Request);
      }),
    [session, seed, cancel],
  );
  return useMemo(() => ({ ask, cancel, progress, problem, setProblem }), [ask, cancel, progress, problem]);
}
