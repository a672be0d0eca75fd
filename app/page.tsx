import { Plus, Upload } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { hasRole, type Member } from '@/accounts/viewer';
import { ButtonLink } from '@/ui/button';
import { Page } from '@/ui/page';
import { NewBoards } from './_home/new-boards';
import { StaffFigures } from './_home/staff-figures';
import { TicketDigest, TriageDigest } from './_home/ticket-digest';
import { TrafficDigest } from './_home/traffic-digest';
import { Welcome } from './_home/welcome';
import { currentViewer } from './_server/viewer';
import { ExampleCards } from './boards/example-cards';

function Examples() {
  const t = useTranslations('home');
  return (
    <section>
      <h2 className="mb-3 text-base font-semibold">{t('examples')}</h2>
      <ExampleCards />
    </section>
  );
}

function LatestTickets() {
  const t = useTranslations('home');
  return <TicketDigest title={t('latest')} query="" empty={t('noTickets')} />;
}

function MemberHome({ member }: { member: Member }) {
  const t = useTranslations('home');
  const isStaff = hasRole(member, 'staff');
  const actions = (
    <>
      <ButtonLink href="/boards">
        <Upload />
        {t('shareBoard')}
      </ButtonLink>
      <ButtonLink href="/tickets/new" variant="primary">
        <Plus />
        {t('fileTicket')}
      </ButtonLink>
    </>
  );
  return (
    <Page title={t('greeting', { name: member.name })} lead={t(isStaff ? 'staffLead' : 'testerLead')} actions={actions}>
      {isStaff && <StaffFigures member={member} />}
      <div className="grid gap-4 lg:grid-cols-2">
        {isStaff ? (
          <>
            <TicketDigest title={t('urgent')} query="status=open&priority=4,5&sort=priority" empty={t('noneUrgent')} />
            <TriageDigest member={member} />
            <TrafficDigest member={member} />
            <NewBoards />
          </>
        ) : (
          <>
            <TicketDigest title={t('yours')} query="mine=true" empty={t('noneOfYours')} />
            <LatestTickets />
          </>
        )}
      </div>
      <Examples />
    </Page>
  );
}

export default async function Home() {
  const viewer = await currentViewer();
  if (viewer) return <MemberHome member={viewer} />;
  return (
    <Page>
      <Welcome />
      <Examples />
      <LatestTickets />
    </Page>
  );
}
