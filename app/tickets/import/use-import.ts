import { useEffect, useState } from 'react';
import type { ImportResult } from '@/tracker/import/schemas';

export interface Choices {
  timezone: string;
  dateOrder: string;
  private: boolean;
  /** Our value, by `field:theirs`. */
  meanings: Record<string, string>;
}

interface Answer {
  result?: ImportResult;
  /** Empty if the portal gave no answer. */
  problem?: string;
}

const USUAL: Choices = { timezone: 'UTC', dateOrder: '', private: false, meanings: {} };

async function send(
  file: File,
  { meanings, dateOrder, ...choices }: Choices,
  preview: boolean,
  signal?: AbortSignal,
): Promise<Answer> {
  const query = new URLSearchParams({
    ...choices,
    private: `${choices.private}`,
    preview: `${preview}`,
    ...(dateOrder && { dateOrder }),
  });
  for (const [theirs, ours] of Object.entries(meanings)) if (ours) query.append('map', `${theirs}=${ours}`);
  try {
    const response = await fetch(`/api/v1/tickets/import?${query}`, { method: 'POST', body: file, signal });
    const body = await response.json();
    return response.ok ? { result: body } : { problem: body.detail };
  } catch {
    return { problem: '' };
  }
}

/** Previews the file whenever it or a choice changes, and imports it on `confirm`. */
export function useImport() {
  const [file, setFile] = useState<File>();
  const [choices, setChoices] = useState(USUAL);
  const [answer, setAnswer] = useState<Answer & { isDone?: boolean }>({});
  const [isBusy, setBusy] = useState(false);

  useEffect(() => {
    if (!file) return;
    const outdated = new AbortController();
    setBusy(true);
    void send(file, choices, true, outdated.signal).then((preview) => {
      if (outdated.signal.aborted) return;
      setAnswer(preview);
      setBusy(false);
    });
    return () => outdated.abort();
  }, [file, choices]);

  return {
    ...answer,
    file,
    choices,
    isBusy,
    choose: (change: Partial<Choices>) => setChoices({ ...choices, ...change }),
    open(chosen: File | undefined) {
      if (!chosen) return;
      setFile(chosen);
      setChoices(USUAL);
      setAnswer({});
    },
    async confirm() {
      if (!file) return;
      setBusy(true);
      const imported = await send(file, choices, false);
      setAnswer({ ...imported, isDone: Boolean(imported.result) });
      if (imported.result) setFile(undefined);
      setBusy(false);
    },
  };
}
