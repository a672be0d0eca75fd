import { useTranslations } from 'next-intl';
import { exampleBoards } from '@/gallery/example-boards';
import { BoardCard, CARD_GRID } from './_gallery/board-cards';

/** To go under a second-level heading. */
export function ExampleCards() {
  const t = useTranslations('boards.examples');
  return (
    <ul className={CARD_GRID}>
      {exampleBoards().map((example) => (
        <BoardCard key={example.id} {...example} passesTests={example.hasDataSets} title={t(`${example.id}.title`)}>
          {t(`${example.id}.text`)}
        </BoardCard>
      ))}
    </ul>
  );
}
