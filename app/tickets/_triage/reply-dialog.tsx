import { useTranslations } from 'next-intl';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { TicketTextField } from '@/app/tickets/_attachments/ticket-text-field';
import type { Triaged } from '@/tracker/triage/edits';
import { LONGEST_BODY } from '@/tracker/vocabulary';
import { Button } from '@/ui/button';
import { Choice } from '@/ui/choice';
import { Dialog } from '@/ui/dialog';
import { replyDrafts } from './edit-store';

interface ReplyDialogProps {
  ticket: Triaged;
  asksForInfo: boolean;
  onSend(body: string, asksForInfo: boolean): void;
  onClose(): void;
}

export function ReplyDialog({ ticket: { number, title }, onSend, onClose, ...atFirst }: ReplyDialogProps) {
  const t = useTranslations('triage.reply');
  const [asksForInfo, setAsksForInfo] = useState(atFirst.asksForInfo);
  const form = useRef<HTMLFormElement>(null);

  function close() {
    const draft = form.current?.querySelector('textarea')?.value ?? '';
    replyDrafts.set(number, draft);
    flushSync(onClose);
    return draft;
  }

  return (
    <Dialog title={<bdi className="line-clamp-1">{`#${number} ${title}`}</bdi>} onClose={close}>
      <form
        ref={form}
        className="flex flex-col gap-3 overflow-y-auto p-4"
        onSubmit={(event) => {
          event.preventDefault();
          onSend(close().trim(), asksForInfo);
        }}
      >
        <TicketTextField
          name="body"
          label={t(asksForInfo ? 'question' : 'text')}
          hint={t('hint')}
          rows={6}
          required={!asksForInfo}
          maxLength={LONGEST_BODY}
          defaultValue={replyDrafts.get(number)}
        />
        <div className="flex flex-wrap items-center justify-between gap-3">
          <Choice
            type="checkbox"
            label={t('needsInfo')}
            hint={t('needsInfoHint')}
            checked={asksForInfo}
            onChange={({ target }) => setAsksForInfo(target.checked)}
          />
          <Button type="submit" variant="primary">
            {t('send')}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
