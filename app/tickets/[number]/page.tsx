import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import { cache, type ReactNode } from 'react';
import { currentViewer, orNotFound, signInPath } from '@/app/_server/viewer';
import { MarkRead } from '@/app/inbox/mark-read';
import { ClientMessages } from '@/app/messages/client-messages';
import { AttachmentList } from '@/app/tickets/_attachments/attachment-list';
import { CrashCard } from '@/app/tickets/_attachments/crash-card';
import { staffOf, TriageMessages } from '@/app/tickets/_triage/for-staff';
import { TicketKeys } from '@/app/tickets/_triage/lazy';
import { LiveTickets } from '@/app/tickets/live-tickets';
import { HiddenMark, LockedMark, PrivateMark, StatusMark } from '@/app/tickets/marks';
import { TicketMarkdown } from '@/app/tickets/ticket-markdown';
import { attachmentsOf } from '@/tracker/attachments/read';
import { mayTakePart, mayTriage } from '@/tracker/permissions';
import { readThread } from '@/tracker/read-ticket';
import { ButtonLink, buttonClass } from '@/ui/button';
import { Count } from '@/ui/count';
import { Page } from '@/ui/page';
import { InterestButtons } from './_controls/lazy';
import { Activity } from './activity';
import { CommentBox } from './comment-box';
import { Details } from './details';
import { Post } from './post';

interface Props {
  params: Promise<{ number: string }>;
}

const read = cache(async (number: string) => {
  const viewer = await currentViewer();
  return { viewer, readAt: Date.now(), thread: await orNotFound(readThread(viewer, number)) };
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { number, title } = (await read((await params).number)).thread.ticket;
  return { title: (await getTranslations('tickets.thread'))('heading', { number: String(number), title }) };
}

export default async function TicketPage({ params }: Props) {
  const { viewer, readAt, thread } = await read((await params).number);
  const t = await getTranslations('tickets');
  const { ticket, interest, mayEdit } = thread;
  const { number, duplicateOf, externalId } = ticket;
  const { body: _, ...fields } = ticket;
  const files = thread.hasAttachments ? await attachmentsOf(viewer, number) : [];
  const path = `/tickets/${number}`;

  const title = (
    <>
      <span className="font-mono font-normal text-muted">#{number}</span> <bdi>{ticket.title}</bdi>
    </>
  );
  const original = (text: ReactNode) => (
    <a href={`/tickets/${duplicateOf}`} className="link font-medium text-ink">
      {text}
    </a>
  );
  const state = (
    <p className="mt-1 flex flex-wrap items-center gap-2">
      <StatusMark status={ticket.status} />
      {ticket.private && <PrivateMark />}
      {ticket.locked && <LockedMark />}
      {ticket.hidden && <HiddenMark />}
      {duplicateOf && <span>{t.rich('thread.continuesIn', { number: String(duplicateOf), link: original })}</span>}
      {externalId && <span>{t('thread.importedAs', { id: externalId })}</span>}
    </p>
  );
  const actions = viewer ? (
    <>
      <InterestButtons
        number={number}
        interest={interest}
        mayVote={mayTakePart(viewer, ticket)}
        offersMeToo={ticket.type === 'bug' && viewer.id !== thread.authorId}
      />
      {mayEdit && <ButtonLink href={`${path}/edit`}>{t('edit.open')}</ButtonLink>}
    </>
  ) : (
    <a href={signInPath(path)} className={buttonClass()}>
      {t('interest.vote')}{' '}
      <span className="font-mono">
        <Count of={ticket.votes} />
      </span>
    </a>
  );

  const page = (
    <Page title={title} lead={state} actions={actions}>
      <div className="grid items-start gap-3 md:grid-cols-[1fr_16rem] md:grid-rows-[auto_1fr] md:gap-x-6">
        <h2 className="sr-only">{t('fields.body')}</h2>
        <Post
          id="description"
          viewer={viewer}
          authorId={thread.authorId}
          author={ticket.author}
          createdAt={ticket.createdAt}
        >
          {ticket.body ? (
            <TicketMarkdown>{ticket.body}</TicketMarkdown>
          ) : (
            <p className="text-muted">{t('thread.noBody')}</p>
          )}
          {files.length > 0 && <AttachmentList attachments={files.filter((file) => file.commentId === null)} />}
        </Post>
        <Details thread={thread} viewer={viewer} />
        <div className="flex min-w-0 flex-col gap-3">
          <h2 className="sr-only">{t('thread.activity')}</h2>
          <CrashCard viewer={viewer} number={number} />
          <Activity files={files} thread={thread} viewer={viewer} />
          <CommentBox thread={thread} viewer={viewer} />
        </div>
      </div>
      {viewer && mayTriage(viewer) && (
        <TriageMessages>
          <TicketKeys ticket={fields} staff={staffOf(viewer)} />
        </TriageMessages>
      )}
      <MarkRead ticketNumber={number} viewer={viewer} />
      <LiveTickets since={readAt} number={number} />
    </Page>
  );
  // Nothing on a visitor's page needs messages in the browser.
  return viewer ? <ClientMessages of={['tickets']}>{page}</ClientMessages> : page;
}
