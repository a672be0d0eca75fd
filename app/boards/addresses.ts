import type { FileKind } from '@/gallery/read-files';

const FILE_NAMES: Record<FileKind, string> = { file: 'file', picture: 'picture.png', thumbnail: 'thumbnail.webp' };

/** Without a version, an address follows the newest one. */
const versionQuery = (version?: number) => (version ? `?version=${version}` : '');

export const boardPath = (id: string, version?: number) => `/boards/${id}${versionQuery(version)}`;

export const embedPath = (id: string, version?: number) => `/boards/${id}/embed${versionQuery(version)}`;

export const filePath = (id: string, kind: FileKind, version?: number) =>
  `/api/v1/boards/${id}/${FILE_NAMES[kind]}${versionQuery(version)}`;

export type SearchParams = Promise<Record<string, string | string[]>>;

export async function parametersOf(searchParams: SearchParams): Promise<URLSearchParams> {
  return new URLSearchParams(Object.entries(await searchParams).map(([name, value]) => [name, `${value}`]));
}

/** A list's address with some parameters changed; a blank one is removed, and so is the page unless it is given. */
export function changedAddress(path: string, current: URLSearchParams, changes: Record<string, string>): string {
  const changed = new URLSearchParams(current);
  for (const [name, value] of Object.entries({ page: '', ...changes })) {
    if (value) changed.set(name, value);
    else changed.delete(name);
  }
  return changed.size > 0 ? `${path}?${changed}` : path;
}
