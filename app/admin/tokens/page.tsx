import { KeyRound } from 'lucide-react';
import { redirect } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import { listAllTokens, tokensQuery } from '@/accounts/api-tokens';
import { parametersOf, type SearchParams } from '@/app/_lists/address';
import { NothingFound, Pager, queryOrProblem } from '@/app/_lists/paging';
import { pageTitle } from '@/app/_server/page-title';
import { pageMember } from '@/app/_server/viewer';
import { RevokeToken } from '@/app/(account)/account/revoke-token';
import { AdminPage } from '@/app/admin/frame';
import { Badge } from '@/ui/badge';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Input } from '@/ui/controls';
import { FilterForm } from '@/ui/filter-form';
import { Link } from '@/ui/link';
import { EmptyState } from '@/ui/page';
import { Table } from '@/ui/table';
import { Time } from '@/ui/time';

export const generateMetadata = pageTitle('admin.tokens.title');

const PATH = '/admin/tokens';

export default async function Tokens({ searchParams }: { searchParams: SearchParams }) {
  const admin = await pageMember('admin', PATH);
  const [t, roleName] = [await getTranslations('admin.tokens'), await getTranslations('account.roles')];
  const parameters = await parametersOf(searchParams);
  const query = queryOrProblem(tokensQuery, parameters);
  if (typeof query === 'string') redirect(PATH);
  const { items, total } = await listAllTokens(admin, query);
  const search = (
    <FilterForm path={PATH} className="w-64">
      <Input type="search" name="q" defaultValue={query.q} aria-label={t('search')} placeholder={t('search')} />
    </FilterForm>
  );
  const nothing = query.q ? (
    <NothingFound path={PATH} />
  ) : (
    <Card flush>
      <EmptyState icon={<KeyRound />} title={t('none')} action={<ButtonLink href="/account">{t('make')}</ButtonLink>} />
    </Card>
  );
  return (
    <AdminPage name="tokens" actions={search}>
      {total === 0 ? (
        nothing
      ) : (
        <Card flush>
          <Table className="wraps-on-phones">
            <thead className="max-md:sr-only">
              <tr>
                <th>{t('name')}</th>
                <th>{t('owner')}</th>
                <th className="max-md:hidden">{t('made')}</th>
                <th>{t('lastUsed')}</th>
                <th>
                  <span className="sr-only">{t('actions')}</span>
                </th>
              </tr>
            </thead>
            <tbody>
              {items.map(({ id, name, owner, createdAt, lastUsedAt }) => (
                <tr key={id}>
                  <td className="font-medium wrap-anywhere">{name}</td>
                  <td className="wrap-anywhere max-md:basis-full">
                    <Link href={`/people/${owner.id}`} className="hover:underline">
                      <bdi>{owner.name}</bdi>
                    </Link>{' '}
                    <Badge>{roleName(owner.role)}</Badge>
                    <div className="text-xs text-muted">{owner.email}</div>
                  </td>
                  <td className="text-muted max-md:hidden">
                    <Time at={createdAt} />
                  </td>
                  <td className="text-muted max-md:grow">
                    {lastUsedAt ? <Time at={lastUsedAt} withClock /> : t('unused')}
                  </td>
                  <td className="md:w-0">
                    <RevokeToken id={id} name={name} />
                  </td>
                </tr>
              ))}
            </tbody>
          </Table>
          <div className="border-t px-4 py-3">
            <Pager path={PATH} {...{ parameters, query, total }} />
          </div>
        </Card>
      )}
    </AdminPage>
  );
}
