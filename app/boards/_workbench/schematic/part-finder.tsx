import { useTranslations } from 'next-intl';
import { memo, useId, useState } from 'react';
import type { Session } from '@/app/boards/_player/session';
import type { Signal } from '@/circuit/signals/signals';
import { Input } from '@/ui/controls';

const MOST_SUGGESTED = 50;

/** Selects a part by its label or address, for those who cannot point at it. */
export const PartFinder = memo(function PartFinder({ session, signals }: { session: Session; signals: Signal[] }) {
  const t = useTranslations('schematic');
  const id = useId();
  const [typed, setTyped] = useState('');
  const suggested = signals.filter(({ name, members }) => !members && name.toLowerCase().includes(typed.toLowerCase()));

  async function find(field: HTMLInputElement) {
    const component = await session.ask('findPart', field.value);
    field.setCustomValidity(component === undefined ? t('notFound', { text: field.value }) : '');
    if (component === undefined) return void field.reportValidity();
    session.select({ component });
    setTyped('');
  }

  return (
    <form
      className="w-28 max-w-56 grow"
      onSubmit={(event) => {
        event.preventDefault();
        find(event.currentTarget.elements[0] as HTMLInputElement);
      }}
    >
      <Input
        required
        list={id}
        aria-label={t('find')}
        placeholder={t('findHint')}
        autoComplete="off"
        enterKeyHint="go"
        value={typed}
        onChange={({ currentTarget, nativeEvent }) => {
          currentTarget.setCustomValidity('');
          setTyped(currentTarget.value);
          const wasPicked = !(nativeEvent instanceof InputEvent) || nativeEvent.inputType === 'insertReplacementText';
          if (wasPicked && signals.some(({ name }) => name === currentTarget.value)) find(currentTarget);
        }}
      />
      <datalist id={id}>
        {[...new Set(suggested.slice(0, MOST_SUGGESTED).map(({ name }) => name))].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </form>
  );
});
