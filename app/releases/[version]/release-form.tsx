import { getTranslations } from 'next-intl/server';
import { currentViewer } from '@/app/_server/viewer';
import { dropPlanAction, releaseAction } from '@/app/releases/actions';
import { countUnversioned } from '@/tracker/releases/read-releases';
import { Card } from '@/ui/card';
import { Choice } from '@/ui/choice';
import { Form, SubmitButton } from '@/ui/form';
import { Link } from '@/ui/link';

export async function ReleaseForm({ version, isPlanned }: { version: string; isPlanned: boolean }) {
  const t = await getTranslations('releases.release');
  const count = await countUnversioned(await currentViewer());
  const which = <input type="hidden" name="version" value={version} />;
  return (
    <Card title={t('publish')}>
      <Form action={releaseAction} confirmation={t('confirm', { version })}>
        {which}
        <p className="text-muted">{t('publishText')}</p>
        {count > 0 && (
          <div>
            <Choice type="checkbox" name="stamp" label={t('stamp', { count })} hint={t('stampHint', { version })} />
            <Link href="/tickets?q=status:fixed+no:fixed" className="link ml-6.5 inline-block py-1 text-xs text-muted">
              {t('showUnversioned')}
            </Link>
          </div>
        )}
        <SubmitButton>
          <span className="truncate">{t('send', { version })}</span>
        </SubmitButton>
      </Form>
      {isPlanned && (
        <Form action={dropPlanAction} confirmation={t('confirmDrop')} className="mt-2 flex flex-col gap-2">
          {which}
          <SubmitButton variant="quiet">{t('drop')}</SubmitButton>
        </Form>
      )}
    </Card>
  );
}
