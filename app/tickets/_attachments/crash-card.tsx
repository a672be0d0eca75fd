import { getTranslations } from 'next-intl/server';
import type { Viewer } from '@/accounts/viewer';
import { ClientMessages } from '@/app/messages/client-messages';
import { crashesOfTicket } from '@/tracker/crashes/groups';
import { Card } from '@/ui/card';
import { CrashSummary } from './crash-summary';

const MOST_SHOWN = 2;

/** The crashes in a ticket's text, comments and logs, with the other tickets that show them. */
export async function CrashCard({ viewer, number }: { viewer: Viewer; number: number }) {
  const groups = await crashesOfTicket(viewer, number);
  if (groups.length === 0) return null;
  const t = await getTranslations('filing.crashes');
  const rows = groups.map((group) => (
    <div key={group.fingerprint} className="px-4 py-3">
      <CrashSummary group={group} except={number} />
    </div>
  ));
  return (
    <Card title={t('ofTicket', { count: groups.length })} flush>
      <ClientMessages of={['tickets']}>
        <div className="divide-y">
          {rows.slice(0, MOST_SHOWN)}
          {rows.length > MOST_SHOWN && (
            <details className="divide-y">
              <summary className="px-4 py-2 text-muted -outline-offset-2">
                {t('more', { count: rows.length - MOST_SHOWN })}
              </summary>
              {rows.slice(MOST_SHOWN)}
            </details>
          )}
        </div>
      </ClientMessages>
    </Card>
  );
}
