import { X } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useId } from 'react';
import { Entry } from './entry';

interface NameListProps {
  label: string;
  placeholder: string;
  names: string[];
  /** Offered while typing. */
  known?: string[];
  maxLength: number;
  onAdd(name: string): void;
  onRemove(name: string): void;
}

/** Labels or versions: each can be taken off, and Enter adds one. */
export function NameList({ label, placeholder, names, known = [], maxLength, onAdd, onRemove }: NameListProps) {
  const t = useTranslations('tickets.details');
  const id = useId();
  function add(typed: string) {
    const name = known.find((one) => one.toLowerCase() === typed.toLowerCase()) ?? typed;
    if (name && !names.includes(name)) onAdd(name);
  }
  return (
    <div className="flex min-w-0 flex-col gap-1">
      <label htmlFor={id} className="text-xs font-medium text-muted">
        {label}
      </label>
      <ul className="flex flex-wrap gap-1 empty:hidden">
        {names.map((name) => (
          <li key={name} className="flex items-center rounded bg-sunken pl-1.5 text-xs font-medium wrap-anywhere">
            <bdi>{name}</bdi>
            <button
              type="button"
              aria-label={t('remove', { name })}
              className="p-1.5 text-muted hover:text-signal"
              onClick={() => onRemove(name)}
            >
              <X className="size-3" />
            </button>
          </li>
        ))}
      </ul>
      <Entry id={id} list={`${id}-known`} placeholder={placeholder} maxLength={maxLength} onEnter={add} />
      <datalist id={`${id}-known`}>
        {known.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </div>
  );
}
