import { getTranslations } from 'next-intl/server';
import { pageTitle } from '@/app/_server/page-title';
import { STORED_FIELDS } from '@/ingest/format/stored-fields';
import { retention } from '@/portal/admin/retention';
import { Card } from '@/ui/card';
import { Page } from '@/ui/page';
import { Table } from '@/ui/table';

export const generateMetadata = pageTitle('privacy.title');

const namesIn = <Name extends string>(fields: Record<Name, unknown>) => Object.keys(fields) as Name[];

function Fields({ title, rows }: { title: string; rows: [name: string, about: string][] }) {
  return (
    <Card title={title} flush>
      <Table>
        <tbody>
          {rows.map(([name, about]) => (
            <tr key={name} className="align-top first:border-t-0">
              <th scope="row" className="w-32 font-mono text-xs/5 font-normal sm:w-40">
                {name}
              </th>
              <td>{about}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}

function Points({ title, points }: { title: string; points: string[] }) {
  return (
    <Card title={title}>
      <ul className="list-disc space-y-1.5 pl-5">
        {points.map((point) => (
          <li key={point}>{point}</li>
        ))}
      </ul>
    </Card>
  );
}

export default async function Privacy() {
  const t = await getTranslations('privacy');
  const { days } = retention();
  return (
    <Page title={t('title')} lead={t('lead')} width="text">
      <Points
        title={t('brief.title')}
        points={[
          t('brief.never'),
          days ? t('brief.keptFor', { days }) : t('brief.keptForGood'),
          t('brief.readers'),
          t('brief.log'),
        ]}
      />
      <Fields
        title={t('requestTitle')}
        rows={namesIn(STORED_FIELDS.request).map((name) => [name, t(`request.${name}`)])}
      />
      <Fields
        title={t('besideTitle')}
        rows={namesIn(STORED_FIELDS.beside).map((name) => [name, t(`beside.${name}`)])}
      />
      <Points
        title={t('account.title')}
        points={(['profile', 'sessions', 'work', 'audit', 'browser'] as const).map((point) => t(`account.${point}`))}
      />
      <Points
        title={t('leaving.title')}
        points={(['export', 'deletion', 'stays', 'banned', 'copies'] as const).map((point) => t(`leaving.${point}`))}
      />
      <p className="text-xs text-muted">{t('credit')}</p>
    </Page>
  );
}
