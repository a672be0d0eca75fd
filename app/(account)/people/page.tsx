import { redirect } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import { listPeople, peopleQuery } from '@/accounts/people';
import { ROLES } from '@/accounts/viewer';
import { parametersOf, type SearchParams } from '@/app/_lists/address';
import { Pager, queryOrProblem } from '@/app/_lists/paging';
import { pageTitle } from '@/app/_server/page-title';
import { pageMember } from '@/app/_server/viewer';
import { EmailField } from '@/app/(account)/fields';
import { AdminTabs } from '@/app/admin/tabs';
import { Badge } from '@/ui/badge';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Input, Select } from '@/ui/controls';
import { FilterForm } from '@/ui/filter-form';
import { Form, SubmitButton } from '@/ui/form';
import { Link } from '@/ui/link';
import { Page } from '@/ui/page';
import { Table } from '@/ui/table';
import { Time } from '@/ui/time';
import { passwordLinkAction, setRoleAction } from './actions';

export const generateMetadata = pageTitle('account.people.title');

export default async function People({ searchParams }: { searchParams: SearchParams }) {
  const admin = await pageMember('admin', '/people');
  const t = await getTranslations('account');
  const parameters = await parametersOf(searchParams);
  const query = queryOrProblem(peopleQuery, parameters);
  if (typeof query === 'string') redirect('/people');
  const { items, total } = await listPeople(admin, query);
  const searchForm = (
    <FilterForm path="/people" className="w-64">
      <Input
        type="search"
        name="q"
        defaultValue={query.q}
        aria-label={t('people.search')}
        placeholder={t('people.search')}
      />
    </FilterForm>
  );
  return (
    <Page
      title={t('people.title')}
      lead={t('people.lead')}
      actions={
        <>
          <ButtonLink href="/people/banned" variant="quiet">
            {t('banned.title')}
          </ButtonLink>
          {searchForm}
        </>
      }
    >
      <AdminTabs current="people" />
      <div className="grid items-start gap-5 lg:grid-cols-[1fr_22rem]">
        <Card flush>
          <Table>
            <thead>
              <tr>
                <th>{t('people.person')}</th>
                <th className="max-sm:hidden">{t('people.joined')}</th>
                <th className="w-36">{t('people.role')}</th>
              </tr>
            </thead>
            <tbody>
              {items.map((person) => (
                <tr key={person.id}>
                  <td className="wrap-anywhere">
                    <div className="flex flex-wrap items-center gap-x-2">
                      <Link href={`/people/${person.id}`} className="font-medium hover:underline">
                        {person.name}
                      </Link>
                      {person.bannedAt && <Badge tone="signal">{t('ban.badge')}</Badge>}
                    </div>
                    <div className="text-xs text-muted">{person.email}</div>
                  </td>
                  <td className="text-muted max-sm:hidden">
                    <Time at={person.createdAt} />
                  </td>
                  <td>
                    <Form action={setRoleAction} sendOnChange>
                      <input type="hidden" name="email" value={person.email} />
                      <Select
                        name="role"
                        defaultValue={person.role}
                        disabled={person.id === admin.id}
                        aria-label={t('people.roleOf', { name: person.name })}
                      >
                        {ROLES.map((role) => (
                          <option key={role} value={role}>
                            {t(`roles.${role}`)}
                          </option>
                        ))}
                      </Select>
                    </Form>
                  </td>
                </tr>
              ))}
            </tbody>
          </Table>
          <div className="border-t px-4 py-3 text-muted">
            {total === 0 ? t('people.none') : <Pager path="/people" {...{ parameters, query, total }} />}
          </div>
        </Card>
        <Card title={t('people.linkTitle')}>
          <Form action={passwordLinkAction} resetWhenDone>
            <p className="text-muted">{t('people.linkAbout')}</p>
            <EmailField autoComplete="off" />
            <SubmitButton variant="plain" className="self-start">
              {t('people.makeLink')}
            </SubmitButton>
          </Form>
        </Card>
      </div>
    </Page>
  );
}
