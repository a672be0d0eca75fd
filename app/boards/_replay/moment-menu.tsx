import { Bug } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Session } from '@/app/boards/_player/session';
import type { GalleryBoard } from '@/app/boards/_workbench/tab-props';
import { messageOf } from '@/platform/refusal';
import { Button } from '@/ui/button';
import { CopyButton } from '@/ui/copy';
import { Notice } from '@/ui/notice';
import { useMomentActions } from './use-moment-actions';

/** What chats and mail programs commonly pass on whole. */
const SAFE_LINK_LENGTH = 2000;

export interface MomentMenuProps {
  session: Session;
  gallery: GalleryBoard | undefined;
  tick: number;
}

/** The board is paused while this is shown, so the link is ready by the click that copies it. */
export function MomentMenu({ session, gallery, tick }: MomentMenuProps) {
  const t = useTranslations('replay');
  const actions = useMomentActions(session, gallery);
  const [link, setLink] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const [isReporting, setIsReporting] = useState(false);
  const fail = (error: unknown) => setProblem(messageOf(error));

  const makeLink = useEffectEvent(() => void actions.link().then(setLink, fail));
  // biome-ignore lint/correctness/useExhaustiveDependencies: a key may step the board meanwhile
  useEffect(() => makeLink(), [tick]);

  function report() {
    setIsReporting(true);
    actions
      .report()
      .catch(fail)
      .finally(() => setIsReporting(false));
  }

  const audience = !gallery ? 'local' : gallery.isPublic ? 'public' : 'hidden';
  return (
    <>
      <h2 className="font-semibold">{t('share.heading', { tick })}</h2>
      {problem && <Notice kind="error">{problem}</Notice>}
      <fieldset disabled={!link} className="space-y-1.5">
        <CopyButton text={link ?? ''} className="w-full">
          {t('share.copy')}
        </CopyButton>
        <p className="text-xs text-muted">{t(gallery ? 'share.hint' : 'share.localHint')}</p>
        {link && link.length > SAFE_LINK_LENGTH && (
          <p className="text-xs">{t('share.long', { length: link.length })}</p>
        )}
      </fieldset>
      <div className="space-y-1.5">
        <Button className="w-full" disabled={!link || isReporting} onClick={report}>
          <Bug />
          {t('report.button')}
        </Button>
        <p className="text-xs text-muted">{t(`report.hints.${audience}`)}</p>
      </div>
    </>
  );
}
