'use server';

import { redirect } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import { type Fields, handleForm } from '@/app/_server/form-action';
import { addComment } from '@/tracker/add-comment';
import { idsOf } from '@/tracker/attachments/schemas';
import { fileTicket } from '@/tracker/file-ticket';
import { meToo } from '@/tracker/votes';
import type { FormState } from '@/ui/form';
import { FACTS, SECTIONS } from './form-fields';

const answerOf = (fields: Fields, name: string) => String(fields[name] ?? '').trim();

/** The description, and under it the other answers that were given. */
async function textOf(fields: Fields, facts: readonly (typeof FACTS)[number][]): Promise<string> {
  const t = await getTranslations('filing.form');
  const isGiven = (name: string) => answerOf(fields, name) !== '';
  const sections = Object.values(SECTIONS).flat().filter(isGiven);
  const list = facts.filter(isGiven).map((name) => `- ${t(name)}: ${answerOf(fields, name)}`);
  return [
    String(fields.body ?? '').trimEnd(),
    ...sections.map((name) => `### ${t(name)}\n\n${answerOf(fields, name)}`),
    list.length > 0 && `### ${t('setup')}\n\n${list.join('\n')}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

/** Files the form as a ticket, or with `sameAs` adds its weight to one that is there already. */
export async function fileTicketAction(_: FormState, form: FormData) {
  return handleForm(form, async (viewer, fields) => {
    const version = answerOf(fields, 'version') || undefined;
    const sameAs = answerOf(fields, 'sameAs');
    const post = { private: 'private' in fields, attachments: idsOf(fields.attachments), draftKey: fields.draftKey };
    if (sameAs) {
      if ('withComment' in fields) await addComment(viewer, sameAs, { ...post, body: await textOf(fields, FACTS) });
      await meToo(viewer, sameAs, { version });
      redirect(`/tickets/${Number(sameAs)}`);
    }
    // A ticket has a field of its own for the version.
    const body = await textOf(
      fields,
      FACTS.filter((name) => name !== 'version'),
    );
    const affectedVersions = version ? [version] : [];
    const { number } = await fileTicket(viewer, {
      ...post,
      type: fields.type,
      title: fields.title,
      body,
      affectedVersions,
    });
    redirect(`/tickets/${number}`);
  });
}
