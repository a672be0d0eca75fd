import { CircuitBoard, LogIn } from 'lucide-react';
import { getFormatter, getTranslations } from 'next-intl/server';
import type { Member } from '@/accounts/viewer';
import { pageTitle } from '@/app/_server/page-title';
import { currentViewer, signInPath } from '@/app/_server/viewer';
import { ClientMessages } from '@/app/messages/client-messages';
import { listOwnBoards } from '@/gallery/read-boards';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Link } from '@/ui/link';
import { EmptyState, Page } from '@/ui/page';
import { Table } from '@/ui/table';
import { Time } from '@/ui/time';
import { ExampleCards } from './example-cards';
import { Upload } from './upload';

export const generateMetadata = pageTitle('boards.title');

export default async function Boards() {
  const t = await getTranslations('boards');
  const viewer = await currentViewer();
  const signIn = (
    <ButtonLink href={signInPath('/boards')}>
      <LogIn />
      {t('upload.signIn')}
    </ButtonLink>
  );
  return (
    <Page title={t('title')} lead={t('lead')} actions={!viewer && signIn}>
      {viewer && (
        <div className="grid items-start gap-4 lg:grid-cols-3">
          <ClientMessages of={['boards']}>
            <Upload />
          </ClientMessages>
          <OwnBoards viewer={viewer} />
        </div>
      )}
      <h2 className="-mb-2 text-base font-semibold">{t('examplesHeading')}</h2>
      <ExampleCards />
    </Page>
  );
}

async function OwnBoards({ viewer }: { viewer: Member }) {
  const t = await getTranslations('boards.own');
  const format = await getFormatter();
  const boards = await listOwnBoards(viewer);
  return (
    <Card title={t('heading')} flush className="lg:col-span-2">
      {boards.length === 0 ? (
        <EmptyState icon={<CircuitBoard />} title={t('none')} heading="h3">
          {t('noneText')}
        </EmptyState>
      ) : (
        <div className="max-h-96 overflow-y-auto">
          <Table>
            <thead>
              <tr>
                <th>{t('name')}</th>
                <th className="text-right">{t('components')}</th>
                <th className="text-right max-sm:hidden">{t('wires')}</th>
                <th className="text-right">{t('uploaded')}</th>
              </tr>
            </thead>
            <tbody>
              {boards.map(({ id, title, components, wires, createdAt }) => (
                <tr key={id}>
                  <td className="w-full">
                    <Link href={`/boards/${id}`} className="link font-medium wrap-anywhere">
                      {title}
                    </Link>
                  </td>
                  <td className="text-right font-mono">{format.number(components)}</td>
                  <td className="text-right font-mono max-sm:hidden">{format.number(wires)}</td>
                  <td className="text-right text-muted">
                    <Time at={createdAt} />
                  </td>
                </tr>
              ))}
            </tbody>
          </Table>
        </div>
      )}
    </Card>
  );
}
