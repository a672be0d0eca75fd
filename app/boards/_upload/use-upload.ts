import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { boardPath } from '@/app/boards/addresses';
import type { ChosenFile } from '@/app/boards/chosen-files';
import { isBoardPath } from '@/circuit/open/board-paths';
import { SAVE_LIMITS } from '@/circuit/save/limits';
import { MEGABYTE } from '@/platform/sizes';
import { sendFiles } from './send-files';

export const LIMIT_MEGABYTES = SAVE_LIMITS.bytes / MEGABYTE;

type UploadState =
  | { step: 'choosing' }
  | { step: 'sending'; share: number }
  | { step: 'refused'; cause: string }
  | { step: 'warned'; id: string; warnings: string[] };

/** Sends what was chosen, and opens the board unless there is something to tell first. */
export function useUpload(address: string) {
  const t = useTranslations('boards.upload');
  const router = useRouter();
  const [state, setState] = useState<UploadState>({ step: 'choosing' });
  const refuse = (cause: string) => setState({ step: 'refused', cause });

  async function upload(choice: ChosenFile[] | Promise<ChosenFile[]>, fields: FormData) {
    if (state.step === 'sending') return;
    const chosen = await Promise.resolve(choice).catch(() => undefined);
    if (!chosen) return refuse(t('unreadable'));
    // What else a folder holds, such as its players' names, never leaves the device.
    const isLoneFile = chosen.length === 1 && !chosen[0]?.path.includes('/');
    const files = isLoneFile ? chosen : chosen.filter(({ path }) => isBoardPath(path));
    if (files.length === 0) return refuse(t('noSave'));
    const size = Math.ceil(files.reduce((bytes, { file }) => bytes + file.size, 0) / MEGABYTE);
    if (size > LIMIT_MEGABYTES) return refuse(t('tooLarge', { size, limit: LIMIT_MEGABYTES }));

    setState({ step: 'sending', share: 0 });
    const result = await sendFiles(address, fields, files, (share) => setState({ step: 'sending', share }));
    if (!('id' in result)) {
      const { status, cause } = result;
      return refuse(status === 401 ? t('signedOut') : (cause ?? t('noAnswer', { status: String(status) })));
    }
    if (result.warnings.length === 0) return router.push(boardPath(result.id));
    setState({ step: 'warned', id: result.id, warnings: result.warnings });
    router.refresh();
  }

  return { state, upload };
}
