import { CheckCheck, Inbox as InboxIcon } from 'lucide-react';
import { redirect } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import { parametersOf, type SearchParams } from '@/app/_lists/address';
import { Pager, queryOrProblem } from '@/app/_lists/paging';
import { pageTitle } from '@/app/_server/page-title';
import { pageMember } from '@/app/_server/viewer';
import { LiveTickets } from '@/app/tickets/live-tickets';
import { inboxQuery, listInbox, unreadCount } from '@/tracker/notifications/inbox';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Form, SubmitButton } from '@/ui/form';
import { EmptyState, Page } from '@/ui/page';
import { Tabs } from '@/ui/tabs';
import { markReadAction } from './actions';
import { BulkRow, EntryRow } from './rows';
import { runsOf } from './runs';

export const generateMetadata = pageTitle('inbox.title');

export default async function Inbox({ searchParams }: { searchParams: SearchParams }) {
  const member = await pageMember('tester', '/inbox');
  const t = await getTranslations('inbox');
  const parameters = await parametersOf(searchParams);
  const query = queryOrProblem(inboxQuery, parameters);
  if (typeof query === 'string') redirect('/inbox');
  const since = Date.now();
  const { items, total } = await listInbox(member, query);
  const view = query.unread ? 'unread' : 'all';
  const paths = { all: '/inbox', unread: '/inbox?unread=true' };
  const tabs = (['all', 'unread'] as const).map((name) => ({ href: paths[name], label: t(`${name}.tab`) }));
  const markAll = unreadCount(member) > 0 && (
    <Form action={markReadAction}>
      <SubmitButton variant="plain">
        <CheckCheck />
        {t('markAllRead')}
      </SubmitButton>
    </Form>
  );
  return (
    <Page width="text" title={t('title')} actions={markAll}>
      <LiveTickets since={since} />
      <Tabs label={t('views')} tabs={tabs} current={paths[view]} />
      <Card flush>
        {total === 0 ? (
          <EmptyState
            icon={<InboxIcon />}
            title={t(`${view}.none`)}
            action={<ButtonLink href="/tickets">{t('browse')}</ButtonLink>}
          >
            {t('about')}
          </EmptyState>
        ) : (
          <ul className="divide-y">
            {runsOf(items).map((run) =>
              run.length > 1 ? (
                <BulkRow key={run[0].number} run={run} />
              ) : (
                <EntryRow key={run[0].number} entry={run[0]} />
              ),
            )}
          </ul>
        )}
      </Card>
      {total > items.length && <Pager path="/inbox" {...{ parameters, query, total }} />}
    </Page>
  );
}
