import { getTranslations } from 'next-intl/server';
import { cache } from 'react';
import type { SearchParams } from '@/app/_lists/address';
import { currentViewer, orNotFound } from '@/app/_server/viewer';
import { listBoardScripts } from '@/gallery/bindings/read-bindings';
import type { Definition } from '@/gallery/bindings/schemas';
import type { BoardContents } from '@/gallery/board-contents';
import { findExample } from '@/gallery/example-boards';
import { getBoard, getVersion } from '@/gallery/read-boards';
import type { Board } from '@/gallery/schemas';

export interface BoardPageProps {
  params: Promise<{ id: string }>;
  searchParams: SearchParams;
}

/** An example, or one version of a stored board. */
export interface ShownBoard extends Omit<BoardContents, 'hasSound'> {
  id: string;
  title: string;
  description: string;
  ticksPerSecond?: number;
  stored?: Board;
  scripts: Definition[];
  version?: number;
  /** The version, if the address names one: links to this page then name it too. */
  pinned?: number;
}

const find = cache(async (id: string, asked: string): Promise<ShownBoard> => {
  const example = findExample(id);
  if (example) {
    const t = await getTranslations('boards.examples');
    return { ...example, scripts: [], title: t(`${example.id}.title`), description: t(`${example.id}.text`) };
  }
  const viewer = await currentViewer();
  const stored = await orNotFound(getBoard(viewer, id));
  const { number, components, wires, parts } = await orNotFound(getVersion(viewer, id, asked || stored.version));
  const { title, description } = stored;
  return {
    id,
    title,
    description,
    components,
    wires,
    parts,
    stored,
    scripts: await listBoardScripts(viewer, id),
    version: number,
    pinned: asked ? number : undefined,
  };
});

export async function shownBoard({ params, searchParams }: BoardPageProps): Promise<ShownBoard> {
  return find((await params).id, String((await searchParams).version ?? ''));
}
