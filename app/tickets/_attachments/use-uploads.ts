import { useTranslations } from 'next-intl';
import { type ClipboardEvent, useRef, useState } from 'react';
import { sendFiles } from '@/app/boards/_upload/send-files';
import type { ChosenFile } from '@/app/boards/chosen-files';
import { useDrop } from '@/app/boards/use-drop';
import { isBoardPath, SAVE_NAME } from '@/circuit/open/board-paths';
import { MEGABYTE } from '@/platform/sizes';
import { isAttachablePath, isLogPath } from '@/tracker/attachments/folder-paths';
import { LARGEST_FILE_MEGABYTES } from '@/tracker/attachments/limits';
import type { Attachment } from '@/tracker/attachments/schemas';
import type { KeptDraft } from './use-draft';

const MOST_PASTED_LINES = 100;
const MOST_PASTED_CHARACTERS = 20_000;

/** One file or one folder, on its way or refused. */
export interface Upload {
  id: number;
  name: string;
  files: ChosenFile[];
  share?: number;
  problem?: string;
  mayRetry?: boolean;
}

/** Of a world only the board and the logs leave the device. */
function worthSending(files: ChosenFile[]): ChosenFile[] {
  const isWorld = files.some(({ path }) => SAVE_NAME.test(path));
  return files.filter(
    ({ path }) => !path.includes('/') || (isAttachablePath(path) && (!isWorld || isBoardPath(path) || isLogPath(path))),
  );
}

function batchesOf(chosen: ChosenFile[]): Pick<Upload, 'name' | 'files'>[] {
  const folders = new Set(chosen.flatMap(({ path }) => /^[^/]+(?=\/)/.exec(path) ?? []));
  return [
    ...chosen.filter(({ path }) => !path.includes('/')).map((file) => ({ name: file.path, files: [file] })),
    ...[...folders].map((name) => ({
      name,
      files: worthSending(chosen.filter(({ path }) => path.startsWith(`${name}/`))),
    })),
  ];
}

/** Sends files as they are chosen, pasted or dropped, and adds them to the draft. Spread `area` on what takes them. */
export function useUploads(draft: KeptDraft) {
  const t = useTranslations('filing.files');
  const [uploads, setUploads] = useState<Upload[]>([]);
  const lastId = useRef(0);
  const stops = useRef(new Map<number, AbortController>());

  const update = (id: number, change: Partial<Upload>) =>
    setUploads((all) => all.map((upload) => (upload.id === id ? { ...upload, ...change } : upload)));

  function dismiss(id: number) {
    stops.current.get(id)?.abort();
    stops.current.delete(id);
    setUploads((all) => all.filter((upload) => upload.id !== id));
  }

  async function send({ id, files }: Upload) {
    if (files.some(({ file }) => file.size > LARGEST_FILE_MEGABYTES * MEGABYTE)) {
      return update(id, { problem: t('tooLarge', { limit: LARGEST_FILE_MEGABYTES }) });
    }
    const stop = new AbortController();
    stops.current.set(id, stop);
    update(id, { problem: undefined, share: 0 });
    const onProgress = (share: number) => update(id, { share });
    const answer = await sendFiles<{ items: Attachment[] }>(
      '/api/v1/attachments',
      new FormData(),
      files,
      onProgress,
      stop.signal,
    );
    if ('items' in answer) {
      draft.setFiles((had) => [...had, ...answer.items]);
      return dismiss(id);
    }
    const problem = answer.status === 401 ? t('signedOut') : (answer.cause ?? t('notSent'));
    update(id, { problem, mayRetry: answer.status !== 413 && answer.status !== 422 });
  }

  function add(chosen: ChosenFile[]) {
    const added = batchesOf(chosen).map((batch) => ({ ...batch, id: ++lastId.current }));
    setUploads((all) => [...all, ...added]);
    for (const upload of added) void send(upload);
  }

  function onPaste(event: ClipboardEvent) {
    const text = event.clipboardData.getData('text/plain');
    const isLog = text.length > MOST_PASTED_CHARACTERS || text.split('\n').length > MOST_PASTED_LINES;
    // An office program copies a picture of the text along with it.
    const pasted = text && event.clipboardData.types.includes('text/html') ? [] : [...event.clipboardData.files];
    const files = isLog ? [new File([text], t('pastedName'))] : pasted;
    if (files.length === 0) return;
    event.preventDefault();
    add(files.map((file) => ({ path: file.name, file })));
  }

  const { dragging, handlers } = useDrop(async (dropped) => add(await dropped));
  const isSending = uploads.some(({ problem }) => !problem);
  return { uploads, isSending, add, retry: send, dismiss, dragging, area: { ...handlers, onPaste } };
}

export type Uploads = ReturnType<typeof useUploads>;
