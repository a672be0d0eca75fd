import { Pencil } from 'lucide-react';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { cache, type ReactNode } from 'react';
import { currentViewer, orNotFound, signInPath } from '@/app/_server/viewer';
import { commentAction } from '@/app/tickets/actions';
import { PrivateMark } from '@/app/tickets/marks';
import { mayTriage } from '@/tracker/permissions';
import { readThread } from '@/tracker/read-ticket';
import { LONGEST_BODY } from '@/tracker/vocabulary';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Form, SubmitButton } from '@/ui/form';
import { Link } from '@/ui/link';
import { MarkdownField } from '@/ui/markdown-field';
import { Page } from '@/ui/page';
import { Activity, Post } from './activity';
import { Details } from './details';

interface Props {
  params: Promise<{ number: string }>;
}

const threadOf = cache(async (number: string) => orNotFound(readThread(await currentViewer(), number)));

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { number, title } = (await threadOf((await params).number)).ticket;
  return { title: (await getTranslations('tickets.thread'))('heading', { number: String(number), title }) };
}

export default async function TicketPage({ params }: Props) {
  const { ticket, mayEdit, comments, changes } = await threadOf((await params).number);
  const viewer = await currentViewer();
  const t = await getTranslations('tickets');
  const path = `/tickets/${ticket.number}`;
  const title = (
    <>
      <span className="font-mono font-normal text-muted">#{ticket.number}</span> <bdi>{ticket.title}</bdi>
    </>
  );
  const edit = mayEdit && (
    <ButtonLink href={`${path}/edit`}>
      <Pencil />
      {t('edit.open')}
    </ButtonLink>
  );
  const signInLink = (text: ReactNode) => (
    <Link href={signInPath(path)} className="link font-medium text-ink">
      {text}
    </Link>
  );
  return (
    <Page title={title} lead={ticket.private && <PrivateMark />} actions={edit}>
      <div className="grid items-start gap-4 md:grid-cols-[1fr_15rem] md:gap-6">
        <Details ticket={ticket} mayTriage={mayTriage(viewer)} />
        <div className="flex min-w-0 flex-col gap-4">
          <h2 className="sr-only">{t('fields.body')}</h2>
          <Post {...ticket} />
          <h2 className="sr-only">{t('thread.activity')}</h2>
          <Activity comments={comments} changes={changes} />
          <Card>
            {viewer ? (
              <Form action={commentAction} resetWhenDone>
                <input type="hidden" name="number" value={ticket.number} />
                <input type="hidden" name="draftKey" value={crypto.randomUUID()} />
                <MarkdownField name="body" label={t('thread.comment')} rows={4} maxLength={LONGEST_BODY} required />
                <SubmitButton className="sm:self-end">{t('thread.send')}</SubmitButton>
              </Form>
            ) : (
              <p className="text-center text-muted">{t.rich('thread.signInToComment', { link: signInLink })}</p>
            )}
          </Card>
        </div>
      </div>
    </Page>
  );
}
