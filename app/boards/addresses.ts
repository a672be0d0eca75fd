import type { FileKind } from '@/gallery/read-files';

const FILE_NAMES: Record<FileKind, string> = { file: 'file', picture: 'picture.png', thumbnail: 'thumbnail.webp' };

/** Without a version, an address follows the newest one. */
const versionQuery = (version?: number) => (version ? `?version=${version}` : '');

export const boardPath = (id: string, version?: number) => `/boards/${id}${versionQuery(version)}`;

export const embedPath = (id: string, version?: number) => `/boards/${id}/embed${versionQuery(version)}`;

export const filePath = (id: string, kind: FileKind, version?: number) =>
  `/api/v1/boards/${id}/${FILE_NAMES[kind]}${versionQuery(version)}`;

/** A fragment never reaches the server, so a replay's length is no concern of a proxy, and no log holds it. */
export const REPLAY_FRAGMENT = '#replay=';
