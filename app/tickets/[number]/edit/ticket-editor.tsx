'use client';

import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { FileArea } from '@/app/tickets/_attachments/file-area';
import { TextEditor, type Texts } from '@/app/tickets/[number]/_controls/text-editor';
import { editTicketAction } from '@/app/tickets/[number]/actions';

export function TicketEditor({ number, ...editor }: { number: number; stored: Texts; draftName: string }) {
  const t = useTranslations('tickets.fields');
  const router = useRouter();
  return (
    <TextEditor
      {...editor}
      Area={FileArea}
      label={t('body')}
      save={(edit) => editTicketAction(number, edit)}
      onClose={() => router.push(`/tickets/${number}`)}
    />
  );
}
