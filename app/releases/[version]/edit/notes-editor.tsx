'use client';

import { useRouter } from 'next/navigation';
import { editNotesAction } from '@/app/releases/actions';
import { TextEditor, type Texts } from '@/app/tickets/[number]/_controls/text-editor';
import { releasePath } from '@/tracker/releases/path';

export function NotesEditor({
  version,
  ...editor
}: Record<'version' | 'label' | 'draftName', string> & { stored: Texts }) {
  const router = useRouter();
  return (
    <TextEditor
      {...editor}
      save={({ body, revision }) => editNotesAction(version, { notes: body, revision })}
      onClose={() => router.push(releasePath(version))}
    />
  );
}
