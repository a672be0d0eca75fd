import { getTranslations } from 'next-intl/server';
import { pageTitle } from '@/app/_server/page-title';
import { ClientMessages } from '@/app/messages/client-messages';
import { BANK_LICENCE_FILE } from '@/audio/bank';
import { BANK_URL } from '@/audio/generated-files';
import { Page } from '@/ui/page';
import { Studio } from './studio';

export const generateMetadata = pageTitle('instruments.title');

export default async function Instruments() {
  const t = await getTranslations('instruments');
  return (
    <Page title={t('title')} lead={t('lead')}>
      <ClientMessages of={['instruments']}>
        <Studio />
      </ClientMessages>
      <p className="text-xs text-muted">
        {t.rich('credit', {
          link: (text) => (
            <a className="link" href={BANK_URL + BANK_LICENCE_FILE}>
              {text}
            </a>
          ),
        })}
      </p>
    </Page>
  );
}
