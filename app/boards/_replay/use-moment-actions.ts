import { useTranslations } from 'next-intl';
import type { Session } from '@/app/boards/_player/session';
import type { GalleryBoard } from '@/app/boards/_workbench/tab-props';
import { boardPath, REPLAY_FRAGMENT } from '@/app/boards/addresses';
import { type Replay, writeReplay } from '@/circuit/replay/replay-text';
import { leaveReport } from './hand-over';

/** Both pause the board, and reject with a message for the visitor. */
export function useMomentActions(session: Session, gallery: GalleryBoard | undefined) {
  const t = useTranslations('replay');
  const address = location.origin + (gallery ? boardPath(gallery.id, gallery.version) : '/boards/local');

  function textOf(replay: Replay | undefined): string {
    const text = replay && writeReplay(replay);
    if (!text) throw new Error(t('share.tooLong'));
    return text;
  }

  const link = async () => address + REPLAY_FRAGMENT + textOf(await session.capture());

  /** The ticket gets a copy of the board, so it replays whatever becomes of the original. */
  async function report(): Promise<void> {
    const replay = await session.capture();
    const fragment = REPLAY_FRAGMENT + textOf(replay);
    const packed = replay && (await session.ask('pack', replay));
    if (!replay || !packed) throw new Error(t('share.tooLong'));
    const facts = { tick: replay.moment.tick, seed: String(replay.moment.seed) };
    // The address of an unlisted board is all that keeps it from being found.
    const body = gallery?.isPublic ? t('report.bodyWithAddress', { ...facts, address }) : t('report.body', facts);
    const key = await leaveReport({ body, file: new File([packed], 'board.zip') }).catch(() => {
      throw new Error(t('report.notKept'));
    });
    const query = new URLSearchParams({
      type: 'bug',
      report: String(key),
      ...(!gallery?.isPublic && { private: 'on' }),
    });
    // Going back then returns to this moment.
    history.replaceState(null, '', fragment);
    location.assign(`/tickets/new?${query}`);
  }

  return { link, report };
}
