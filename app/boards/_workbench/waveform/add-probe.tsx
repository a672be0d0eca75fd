import { useTranslations } from 'next-intl';
import { memo, useState } from 'react';
import { CompletingInput } from '@/app/boards/_workbench/completing-input';
import type { Probing } from '@/app/boards/_workbench/use-probing';

/** Probes a signal by its name. */
export const AddProbe = memo(function AddProbe({ probing }: { probing: Probing }) {
  const t = useTranslations('workbench.waveform');
  const [text, setText] = useState('');
  const add = (name: string) => probing.addNamed(name) && setText('');
  return (
    <form
      className="w-20 grow sm:max-w-56"
      onSubmit={(event) => {
        event.preventDefault();
        if (text.trim()) add(text);
      }}
    >
      <CompletingInput
        aria-label={t('add')}
        placeholder={t('add')}
        value={text}
        complete={(typed) => probing.unprobedLike(typed).map((name) => ({ word: name, text: name }))}
        onText={setText}
        onChoose={add}
      />
    </form>
  );
});
