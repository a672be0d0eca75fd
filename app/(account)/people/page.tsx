import { getTranslations } from 'next-intl/server';
import { listPeople } from '@/accounts/people';
import { ROLES } from '@/accounts/viewer';
import { pageTitle } from '@/app/_server/page-title';
import { pageMember } from '@/app/_server/viewer';
import { EmailField } from '@/app/(account)/fields';
import { Card } from '@/ui/card';
import { Input, Select } from '@/ui/controls';
import { FilterForm } from '@/ui/filter-form';
import { Form, SubmitButton } from '@/ui/form';
import { Page } from '@/ui/page';
import { Table } from '@/ui/table';
import { Time } from '@/ui/time';
import { passwordLinkAction, setRoleAction } from './actions';

export const generateMetadata = pageTitle('account.people.title');

export default async function People({ searchParams }: { searchParams: Promise<{ q?: string | string[] }> }) {
  const admin = await pageMember('admin', '/people');
  const t = await getTranslations('account');
  const search = String((await searchParams).q ?? '').trim();
  const { items, total } = await listPeople(admin, search);
  const searchForm = (
    <FilterForm path="/people" className="w-64">
      <Input
        type="search"
        name="q"
        defaultValue={search}
        aria-label={t('people.search')}
        placeholder={t('people.search')}
      />
    </FilterForm>
  );
  return (
    <Page title={t('people.title')} lead={t('people.lead')} actions={searchForm}>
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
                    <div className="font-medium">{person.name}</div>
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
          {(total === 0 || total > items.length) && (
            <p className="border-t px-4 py-3 text-muted">
              {total === 0 ? t('people.none') : t('people.showing', { shown: items.length, total })}
            </p>
          )}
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
