import { Ban } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import { listBanned } from '@/accounts/bans';
import { pageTitle } from '@/app/_server/page-title';
import { pageMember } from '@/app/_server/viewer';
import { Card } from '@/ui/card';
import { Link } from '@/ui/link';
import { EmptyState, Page } from '@/ui/page';
import { Table } from '@/ui/table';
import { Time } from '@/ui/time';

export const generateMetadata = pageTitle('account.banned.title');

export default async function Banned() {
  const people = await listBanned(await pageMember('staff', '/people/banned'));
  const t = await getTranslations('account');
  return (
    <Page width="text" title={t('banned.title')}>
      <Card flush>
        {people.length === 0 ? (
          <EmptyState icon={<Ban />} title={t('banned.none')}>
            {t('banned.noneText')}
          </EmptyState>
        ) : (
          <Table>
            <thead>
              <tr>
                <th>{t('people.person')}</th>
                <th>{t('banned.reason')}</th>
                <th>{t('banned.since')}</th>
              </tr>
            </thead>
            <tbody>
              {people.map(({ id, name, banReason, bannedAt }) => (
                <tr key={id} className="wrap-anywhere">
                  <td>
                    <Link href={`/people/${id}`} className="link font-medium">
                      {name}
                    </Link>
                  </td>
                  <td>{banReason}</td>
                  <td className="text-muted">{bannedAt && <Time at={bannedAt} />}</td>
                </tr>
              ))}
            </tbody>
          </Table>
        )}
      </Card>
    </Page>
  );
}
