import { getTranslations } from 'next-intl/server';
import { pageTitle } from '@/app/_server/page-title';
import { pageMember } from '@/app/_server/viewer';
import { addSiteAction, removeSiteAction } from '@/app/admin/actions';
import { AdminPage } from '@/app/admin/frame';
import { MongoAway } from '@/app/admin/mongo-away';
import { listSites } from '@/portal/admin/sites';
import { unlessAway } from '@/portal/admin/unless-away';
import { Card } from '@/ui/card';
import { Form, SubmitButton, TextField } from '@/ui/form';

export const generateMetadata = pageTitle('admin.sites.title');

const MOST_SHOWN = 100;

export default async function Sites() {
  const { value: sites, away } = await unlessAway(listSites(await pageMember('admin', '/admin/sites')));
  const t = await getTranslations('admin.sites');
  return (
    <AdminPage name="sites">
      {sites ? (
        <div className="grid items-start gap-5 lg:grid-cols-[1fr_22rem]">
          <div className="flex min-w-0 flex-col gap-5">
            <Card title={t('named')} flush>
              {sites.named.length === 0 && <p className="p-4 text-muted">{t('none')}</p>}
              <ul className="divide-y">
                {sites.named.map((host) => (
                  <li key={host} className="flex items-center justify-between gap-4 py-1.5 pr-2 pl-4">
                    <span className="font-mono wrap-anywhere">{host}</span>
                    <Form action={removeSiteAction} confirmation={t('confirmRemove', { host })}>
                      <input type="hidden" name="host" value={host} />
                      <SubmitButton variant="quiet">{t('remove')}</SubmitButton>
                    </Form>
                  </li>
                ))}
              </ul>
            </Card>
            <Card title={t('found')}>
              <p className="mb-3 text-muted">{t('foundText')}</p>
              <ul className="flex flex-wrap gap-2 font-mono text-xs">
                {sites.found.slice(0, MOST_SHOWN).map((host) => (
                  <li key={host} className="rounded bg-sunken px-2 py-1 wrap-anywhere">
                    {host}
                  </li>
                ))}
                {sites.found.length > MOST_SHOWN && (
                  <li className="py-1">{t('more', { count: sites.found.length - MOST_SHOWN })}</li>
                )}
              </ul>
            </Card>
          </div>
          <Card title={t('add')}>
            <Form action={addSiteAction} resetWhenDone>
              <p className="text-muted">{t('effect')}</p>
              <TextField name="host" label={t('host')} hint={t('hostHint')} autoComplete="off" required />
              <SubmitButton className="self-start">{t('add')}</SubmitButton>
            </Form>
          </Card>
        </div>
      ) : (
        <MongoAway cause={away} />
      )}
    </AdminPage>
  );
}
