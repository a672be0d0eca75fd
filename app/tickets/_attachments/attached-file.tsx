'use client';

import { Eye, Play, Square } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import { LazyPlayer } from '@/app/boards/_player/lazy-player';
import type { Attachment } from '@/tracker/attachments/schemas';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { FileLine } from './file-line';
import { LogViewer } from './log-viewer';
import { attachmentFilePath, changeAttachment } from './requests';

/** A picture or clip shows at once. A log is fetched, and the board player loaded, only when asked for. */
export function AttachedFile({ file }: { file: Attachment }) {
  const t = useTranslations('filing.files');
  const router = useRouter();
  const [isOpen, setIsOpen] = useState(false);
  const [hasFailed, setHasFailed] = useState(false);
  const { id, name, kind, width, height, version, system, graphics } = file;
  const path = attachmentFilePath(id);

  async function change(wanted: { private: boolean } | 'delete') {
    if (wanted === 'delete' && !confirm(t('confirmRemove', { name }))) return;
    const isDone = await changeAttachment(id, wanted);
    setHasFailed(!isDone);
    if (isDone) router.refresh();
  }

  const OpenIcon = kind === 'log' ? Eye : isOpen ? Square : Play;
  return (
    <li className="overflow-hidden rounded-lg border bg-surface">
      <FileLine file={file} note={[version, system, graphics].filter(Boolean).join(' · ')} onChange={change}>
        {(kind === 'log' || kind === 'board') && (
          <Button aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
            <OpenIcon className="max-sm:hidden" />
            {t(isOpen ? 'close' : kind === 'log' ? 'read' : 'play')}
          </Button>
        )}
      </FileLine>
      {hasFailed && <Notice kind="error">{t('notChanged')}</Notice>}
      {kind === 'picture' && (
        <a href={path} target="_blank" rel="noopener" className="block border-t bg-canvas -outline-offset-2">
          {/* biome-ignore lint/performance/noImgElement: the optimiser would fetch it without the viewer's session */}
          <img
            src={path}
            alt={name}
            width={width ?? undefined}
            height={height ?? undefined}
            loading="lazy"
            className="mx-auto max-h-96 object-contain"
          />
        </a>
      )}
      {kind === 'clip' && (
        // biome-ignore lint/a11y/useMediaCaption: a tester's clip comes with none
        <video
          src={path}
          aria-label={name}
          controls
          playsInline
          preload="metadata"
          className="max-h-96 w-full bg-black"
        />
      )}
      {isOpen && kind === 'log' && <LogViewer id={id} name={name} />}
      {isOpen && kind === 'board' && (
        <>
          <div className="h-[min(30rem,70svh)] overflow-hidden border-y">
            <LazyPlayer source={path} compact playsReplay />
          </div>
          <a href={`/boards/local?attachment=${id}`} className="link block px-3 py-2 text-muted -outline-offset-2">
            {t('openLarge')}
          </a>
        </>
      )}
    </li>
  );
}
