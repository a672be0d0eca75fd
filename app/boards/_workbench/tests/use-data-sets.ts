import { useCallback, useEffect, useState } from 'react';
import type { GalleryBoard } from '@/app/boards/_workbench/tab-props';
import { isNoteHeading, isResetHeading, signalsNamed } from '@/circuit/data-sets/columns';
import { csvLines, readSheet } from '@/circuit/data-sets/sheet';
import type { SignalLookup } from '@/circuit/signals/find-signal';
import type { DataSetList } from '@/gallery/data-sets/schemas';
import { messageOf } from '@/platform/refusal';
import { type BrowserSet, forgetSet, keepSet, keptSets } from './browser-sets';
import { type Grid, sheetOf } from './grid-edits';

const POLL_MS = 2000;

/** One of the board's own sets has no `id`. Editing it makes a copy in the browser. */
export type OpenSet = Pick<BrowserSet, 'name' | 'grid'> & { id?: string; isUnkept?: boolean };

export type DataSets = ReturnType<typeof useDataSets>;

export function gridOfCsv(csv: string, lookup: SignalLookup): Grid {
  const { header, rows } = readSheet(csv, lookup);
  return [header, ...rows];
}

export function csvOfGrid(grid: Grid): string {
  const { header, rows } = sheetOf(grid);
  return csvLines([header, ...rows]);
}

async function call(boardId: string | undefined, name?: string, init?: RequestInit): Promise<Response> {
  const path = `/api/v1/boards/${boardId}/data-sets${name === undefined ? '' : `/${encodeURIComponent(name)}`}`;
  const response = await fetch(path, init);
  if (response.ok) return response;
  throw new Error((await response.json().catch(() => ({}))).detail ?? `HTTP ${response.status}`);
}

/** A set made for another board is offered too if all its names fit, as they do on a new save of the same circuit. */
function isFor({ board, grid: [header = []] }: BrowserSet, boardKey: string, lookup: SignalLookup): boolean {
  const names = header.filter((heading) => heading && !isNoteHeading(heading) && !isResetHeading(heading));
  return board === boardKey || (names.length > 0 && names.every((name) => signalsNamed(lookup, name).length > 0));
}

/** The sets of the board and of this browser, and the one that is open. */
export function useDataSets(
  gallery: GalleryBoard | undefined,
  title: string,
  lookup: SignalLookup,
  tell: (problem: string | undefined) => void,
) {
  const [boardId, boardKey] = [gallery?.id, gallery?.id ?? title];
  const [stored, setStored] = useState<DataSetList | undefined>(gallery ? undefined : { items: [], mayWrite: false });
  const [own, setOwn] = useState<(OpenSet & { id: string })[]>(() =>
    keptSets().filter((set) => isFor(set, boardKey, lookup)),
  );
  const [open, setOpen] = useState<OpenSet | undefined>(own.at(-1));

  const attempt = useCallback(
    (act: () => Promise<unknown>) => {
      tell(undefined);
      return act().catch((error) => tell(messageOf(error)));
    },
    [tell],
  );
  const refresh = useCallback(async () => {
    const list: DataSetList = await (await call(boardId)).json();
    setStored(list);
    return list;
  }, [boardId]);
  const fetchSet = useCallback(
    async (name: string): Promise<OpenSet> => ({
      name,
      grid: gridOfCsv(await (await call(boardId, name)).text(), lookup),
    }),
    [boardId, lookup],
  );

  const isLoading = stored === undefined;
  useEffect(() => {
    if (!isLoading) return;
    attempt(async () => {
      const [first] = (await refresh()).items;
      const set = first && (await fetchSet(first.name));
      setOpen((chosen) => chosen ?? set);
    });
  }, [isLoading, attempt, refresh, fetchSet]);

  const awaitsServer = gallery?.version !== undefined && stored?.items.some(({ result }) => !result);
  useEffect(() => {
    if (!awaitsServer) return;
    const timer = setInterval(() => refresh().catch(() => {}), POLL_MS);
    return () => clearInterval(timer);
  }, [awaitsServer, refresh]);

  /** Without an id, it becomes a new set of this browser. */
  function keep({ name, grid, id = `${Date.now()}-${own.length}` }: OpenSet): void {
    const set = { id, name, grid, isUnkept: !keepSet({ id, name, grid, board: boardKey }) };
    setOwn((sets) =>
      sets.some((each) => each.id === id) ? sets.map((each) => (each.id === id ? set : each)) : [...sets, set],
    );
    setOpen(set);
  }

  function drop(id: string): void {
    forgetSet(id);
    setOwn((sets) => sets.filter((each) => each.id !== id));
  }

  return {
    stored,
    own,
    open,
    keep,
    attempt,
    openOwn: (id: string) => setOpen(own.find((each) => each.id === id)),
    openStored: (name: string) => attempt(async () => setOpen(await fetchSet(name))),
    publish: ({ id, name, grid }: OpenSet) =>
      attempt(async () => {
        const response = await call(boardId, name, { method: 'PUT', body: csvOfGrid(grid) });
        const published = { name: (await response.json()).name, grid };
        await refresh();
        // What was typed meanwhile stays in the browser.
        setOpen((now) => (now?.grid === grid ? published : now));
        if (id && keptSets().every((kept) => kept.id !== id || csvOfGrid(kept.grid) === csvOfGrid(grid))) drop(id);
      }),
    remove: ({ id, name }: OpenSet) =>
      attempt(async () => {
        if (id) drop(id);
        else await call(boardId, name, { method: 'DELETE' }).then(refresh);
        setOpen(undefined);
      }),
  };
}
