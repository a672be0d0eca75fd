import { Flag } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import { currentViewer, signInPath } from '@/app/_server/viewer';
import { reportAction } from '@/app/boards/actions';
import { boardPath } from '@/app/boards/addresses';
import { ReasonForm, TakeDownOrRestore } from '@/app/boards/moderation';
import type { Board } from '@/gallery/schemas';
import { Card } from '@/ui/card';
import { Link } from '@/ui/link';

/** Staff act on a board here, and all others but its owner can ask them to. */
export async function ReportCard({ board }: { board: Board }) {
  const t = await getTranslations('boards');
  if (board.may.moderate) {
    return (
      <Card title={t('takedown.heading')}>
        <TakeDownOrRestore board={board} />
      </Card>
    );
  }
  if (board.may.publish) return null;
  return (
    <details className="rounded-lg border bg-surface">
      <summary className="flex list-none items-center gap-2 rounded-lg px-4 py-3 text-muted hover:text-ink">
        <Flag className="size-4" />
        {t('report.heading')}
      </summary>
      <div className="px-4 pb-4">
        {(await currentViewer()) ? (
          <ReasonForm id={board.id} action={reportAction} kind="report" />
        ) : (
          <Link href={signInPath(boardPath(board.id))} className="link">
            {t('report.signIn')}
          </Link>
        )}
      </div>
    </details>
  );
}
