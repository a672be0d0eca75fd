import { History } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import { pageTitle } from '@/app/_server/page-title';
import { orNotFound, pageMember } from '@/app/_server/viewer';
import { TextDifference } from '@/app/tickets/[number]/text-difference';
import { readThread } from '@/tracker/read-ticket';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { EmptyState, Page } from '@/ui/page';
import { Time } from '@/ui/time';

export const generateMetadata = pageTitle('tickets.history.title');

export default async function EditHistory({ params }: { params: Promise<{ number: string }> }) {
  const { number } = await params;
  const member = await pageMember('tester', `/tickets/${number}/history`);
  const { ticket, changes } = await orNotFound(readThread(member, number, { withTexts: true }));
  const t = await getTranslations('tickets');
  const edits = changes.filter(({ field, after }) => (field === 'title' || field === 'body') && after !== null);
  return (
    <Page
      width="text"
      title={t('history.title')}
      lead={t('thread.heading', { number, title: ticket.title })}
      actions={<ButtonLink href={`/tickets/${ticket.number}`}>{t('history.back')}</ButtonLink>}
    >
      {edits.length === 0 && (
        <EmptyState icon={<History />} title={t('history.emptyTitle')}>
          {t('history.emptyText')}
        </EmptyState>
      )}
      {edits.toReversed().map(({ id, field, commentId, before, after, author, createdAt }) => (
        <div key={id} id={`edit-${id}`}>
          <Card
            title={t('history.edit', { text: commentId ? 'comment' : field, who: author ?? t('formerMember') })}
            aside={<Time at={createdAt} withClock />}
          >
            <TextDifference before={before ?? ''} after={after ?? ''} />
          </Card>
        </div>
      ))}
    </Page>
  );
}
