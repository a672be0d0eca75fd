import { ArrowLeft } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import { parametersOf, type SearchParams } from '@/app/_lists/address';
import { pageTitle } from '@/app/_server/page-title';
import { currentViewer } from '@/app/_server/viewer';
import { boardPath } from '@/app/boards/addresses';
import { ClientMessages } from '@/app/messages/client-messages';
import { listSharedScripts } from '@/gallery/bindings/read-bindings';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { Link } from '@/ui/link';
import { Page } from '@/ui/page';
import { examplePath, partScriptPath } from './addresses';
import { OriginBadge } from './origin-badge';
import { ScriptEditor } from './script-editor';
import { EXAMPLES, shownScript } from './shown-script';

export const generateMetadata = pageTitle('scripts.title');

export default async function Scripts({ searchParams }: { searchParams: SearchParams }) {
  const t = await getTranslations('scripts');
  const shared = await listSharedScripts();
  const { name, source, origin, board, pegs, target } = await shownScript(
    await currentViewer(),
    await parametersOf(searchParams),
    shared,
  );
  const lead = target.typeId ? (
    <span className="flex flex-wrap items-center gap-2">
      {board ? t('leadOnBoard', { title: board.title }) : t('leadOfPart')}
      {pegs && ` ${t('partPegs', { ...pegs })}`}
      <OriginBadge origin={origin} />
    </span>
  ) : (
    t('lead')
  );
  const back = board && (
    <ButtonLink href={boardPath(board.id)}>
      <ArrowLeft />
      {t('toBoard')}
    </ButtonLink>
  );
  return (
    <Page title={t('title')} lead={lead} actions={back}>
      {!board && (
        <nav aria-label={t('examplesLabel')} className="flex flex-wrap gap-1">
          {EXAMPLES.map((example) => (
            <ButtonLink
              key={example}
              href={examplePath(example)}
              variant={example === name ? 'plain' : 'quiet'}
              aria-current={example === name}
            >
              {t(`examples.${example}`)}
            </ButtonLink>
          ))}
        </nav>
      )}
      <ClientMessages of={['scripts']}>
        <ScriptEditor key={`${board?.id} ${name}`} {...{ name, pegs, target }} initialSource={source} />
      </ClientMessages>
      {!board && (
        <Card title={t('shared.heading')} aside={t('shared.text')}>
          <ul className="gap-x-10 md:columns-2">
            {shared.map(({ typeId, origin }) => (
              <li key={typeId} className="flex break-inside-avoid items-center justify-between gap-3 py-1">
                <Link href={partScriptPath(typeId)} className="link font-mono wrap-anywhere">
                  {typeId}
                </Link>
                <OriginBadge origin={origin} />
              </li>
            ))}
          </ul>
        </Card>
      )}
    </Page>
  );
}
