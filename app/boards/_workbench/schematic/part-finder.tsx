import { useTranslations } from 'next-intl';
import { memo, useState } from 'react';
import { CompletingInput } from '@/app/boards/_workbench/completing-input';
import type { WorkbenchProps } from '@/app/boards/_workbench/tab-props';

const MOST_SUGGESTED = 8;

/** Selects a part by its label or address, for those who cannot point at it. */
export const PartFinder = memo(function PartFinder({ session, probing }: Pick<WorkbenchProps, 'session' | 'probing'>) {
  const t = useTranslations('schematic');
  const [typed, setTyped] = useState('');

  async function find(text: string) {
    const component = await session.ask('findPart', text);
    probing.tell(component === undefined ? t('notFound', { text }) : undefined);
    if (component === undefined) return;
    session.select({ component });
    setTyped('');
  }

  return (
    <form
      className="w-28 max-w-60 grow"
      onSubmit={(event) => {
        event.preventDefault();
        if (typed.trim()) find(typed);
      }}
    >
      <CompletingInput
        aria-label={t('find')}
        placeholder={t('findHint')}
        enterKeyHint="go"
        value={typed}
        complete={(text) => probing.names.like(text.trim(), MOST_SUGGESTED).map((name) => ({ word: name, text: name }))}
        onText={setTyped}
        onChoose={find}
        choosesOne
      />
    </form>
  );
});
