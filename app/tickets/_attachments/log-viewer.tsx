import { useTranslations } from 'next-intl';
import { useDeferredValue, useState } from 'react';
import { Input } from '@/ui/controls';
import { useLookup } from '@/ui/use-lookup';
import { attachmentFilePath } from './requests';

const MOST_LINES_SHOWN = 2000;
const LONGEST_LINE_SHOWN = 1000;

async function linesOf(id: string, signal: AbortSignal): Promise<string[] | 'failed'> {
  const response = await fetch(attachmentFilePath(id), { signal }).catch(() => undefined);
  return response?.ok ? (await response.text()).trimEnd().split('\n') : 'failed';
}

/** The last lines that match, since what went wrong is mostly at the end. */
function matching(lines: string[], sought: string) {
  const found = [];
  for (let index = lines.length - 1; index >= 0 && found.length < MOST_LINES_SHOWN; index--) {
    const text = lines[index] ?? '';
    if (text.toLowerCase().includes(sought)) found.push({ number: index + 1, text: text.slice(0, LONGEST_LINE_SHOWN) });
  }
  return found.reverse();
}

export function LogViewer({ id, name }: { id: string; name: string }) {
  const t = useTranslations('filing.log');
  const [typed, setTyped] = useState('');
  const sought = useDeferredValue(typed).toLowerCase();
  const lines = useLookup(id, linesOf, 0);
  if (!Array.isArray(lines)) return <p className="border-t p-3 text-muted">{t(lines ?? 'loading')}</p>;
  const shown = matching(lines, sought);
  return (
    <div className="border-t">
      <div className="flex items-center gap-3 p-2">
        <Input
          type="search"
          aria-label={t('find')}
          placeholder={t('find')}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <p role="status" className="shrink-0 text-xs text-muted">
          {t(shown.length === MOST_LINES_SHOWN ? 'lastLines' : 'lines', { count: shown.length })}
        </p>
      </div>
      <section
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard scrolls it
        tabIndex={0}
        aria-label={name}
        className="max-h-96 overflow-auto bg-canvas py-1 font-mono text-xs/5 -outline-offset-2"
      >
        {shown.map(({ number, text }) => (
          <div key={number} className="flex gap-3 whitespace-pre">
            <span className="w-12 shrink-0 text-right text-muted select-none">{number}</span>
            <span className={/Exception(?::|$)|\b(?:error|fatal)\b/i.test(text) ? 'text-signal' : undefined}>
              {text}
            </span>
          </div>
        ))}
      </section>
    </div>
  );
}
