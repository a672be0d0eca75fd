import { useTranslations } from 'next-intl';
import { Notice } from '@/ui/notice';
import type { PlayerState } from './session';

const MOST_TYPES_NAMED = 50;

/** Says where what is seen and heard here differs from the game. */
export function BoardNotices({ state: { board, frame, sound } }: { state: PlayerState }) {
  const t = useTranslations('player.notices');
  const unknownParts = board?.unknownParts ?? [];
  const unknownIds = sound?.unknownIds ?? [];
  return (
    <>
      {sound?.failure && (
        <Notice kind="error" title={t('soundFailed')}>
          {sound.failure}
        </Notice>
      )}
      {sound?.status === 'on' && frame?.speed === Infinity && <Notice>{t('silentWhenUnlimited')}</Notice>}
      {unknownIds.length > 0 && (
        <Notice>{t('unknownInstruments', { ids: unknownIds.slice(0, MOST_TYPES_NAMED).join(', ') })}</Notice>
      )}
      {board && board.warnings.length > 0 && (
        <Notice kind="warning" title={t('ignored')}>
          <span className="whitespace-pre-line">{board.warnings.join('\n')}</span>
        </Notice>
      )}
      {unknownParts.length > 0 && (
        <Notice kind="warning" title={t('modParts')}>
          {t('modPartsText')}
          <ul className="mt-1.5 font-mono text-xs/5">
            {unknownParts.slice(0, MOST_TYPES_NAMED).map(([id, count]) => (
              <li key={id}>{t('modPart', { id, count })}</li>
            ))}
          </ul>
          {unknownParts.length > MOST_TYPES_NAMED && t('moreTypes', { count: unknownParts.length - MOST_TYPES_NAMED })}
        </Notice>
      )}
    </>
  );
}
