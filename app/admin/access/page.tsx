import { getTranslations } from 'next-intl/server';
import { listInvitations } from '@/accounts/invitations';
import { siteAccess, siteAccessSchema } from '@/accounts/site-access';
import { pageTitle } from '@/app/_server/page-title';
import { pageMember } from '@/app/_server/viewer';
import { AdminTabs } from '@/app/admin/tabs';
import { Card } from '@/ui/card';
import { Choice } from '@/ui/choice';
import { Form } from '@/ui/form';
import { Notice } from '@/ui/notice';
import { Page } from '@/ui/page';
import { setAccessAction } from './actions';
import { InvitationForm, InvitationList } from './invitations';

export const generateMetadata = pageTitle('admin.access.title');

export default async function Access() {
  const admin = await pageMember('admin', '/admin/access');
  const t = await getTranslations('admin.access');
  const access = siteAccess();
  return (
    <Page title={t('title')} lead={t('lead')}>
      <AdminTabs current="access" />
      <Card>
        <Form action={setAccessAction} sendOnChange>
          <div className="grid gap-6 sm:grid-cols-2">
            {(['signUp', 'tracker'] as const).map((name) => (
              <fieldset key={name} className="space-y-3">
                <legend className="font-semibold">{t(name)}</legend>
                {siteAccessSchema.shape[name].options.map((value) => (
                  <Choice
                    key={value}
                    type="radio"
                    name={name}
                    value={value}
                    defaultChecked={access[name] === value}
                    label={t(`choices.${value}`)}
                    hint={t(`choices.${value}Hint`)}
                  />
                ))}
              </fieldset>
            ))}
          </div>
          {access.tracker === 'members' && access.signUp === 'open' && <Notice kind="warning">{t('stillOpen')}</Notice>}
        </Form>
      </Card>
      <div className="grid items-start gap-5 lg:grid-cols-[1fr_22rem]">
        <InvitationList invitations={await listInvitations(admin)} />
        <InvitationForm />
      </div>
    </Page>
  );
}
