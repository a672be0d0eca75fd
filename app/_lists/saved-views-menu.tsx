'use client';

import { Bookmark, BookmarkCheck, Trash2 } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { SavedView } from '@/accounts/saved-views';
import { Form, SubmitButton, TextField } from '@/ui/form';
import { Link } from '@/ui/link';
import { Popover } from '@/ui/popover';
import { deleteViewAction, saveViewAction } from './saved-views-actions';

/** The same for two addresses that differ only in their order or page number. */
const essence = (query: string) =>
  JSON.stringify([...new URLSearchParams(query)].filter(([name]) => name !== 'page').sort());

export function SavedViewsMenu({ page, views }: { page: string; views: SavedView[] }) {
  const t = useTranslations('views');
  const query = useSearchParams().toString();
  const current = views.find((view) => essence(view.query) === essence(query));
  const label = (
    <>
      {current ? <BookmarkCheck /> : <Bookmark />}
      {current && <span className="sr-only">{t('title')}: </span>}
      <span className="max-w-36 truncate">{current?.name ?? t('title')}</span>
    </>
  );
  return (
    <Popover label={label}>
      {views.length === 0 && <p className="px-3 pt-3 text-muted">{t('none')}</p>}
      <ul className="max-h-72 overflow-y-auto border-b p-1 empty:hidden">
        {views.map((view) => (
          <li key={view.id} className="flex items-start">
            <Link
              href={view.query ? `${page}?${view.query}` : page}
              aria-current={view === current}
              className="min-w-0 grow truncate rounded-md px-2 py-2 -outline-offset-2 hover:bg-sunken aria-[current=true]:font-semibold"
            >
              {view.name}
            </Link>
            <Form action={deleteViewAction} confirmation={t('confirmDelete', view)} className="flex flex-col items-end">
              <input type="hidden" name="id" value={view.id} />
              <SubmitButton variant="quiet" square aria-label={t('delete', view)}>
                <Trash2 />
              </SubmitButton>
            </Form>
          </li>
        ))}
      </ul>
      <Form action={saveViewAction} resetWhenDone className="flex flex-col gap-2.5 p-3">
        <input type="hidden" name="page" value={page} />
        <input type="hidden" name="query" value={query} />
        <TextField name="name" label={t('name')} hint={t('hint')} required maxLength={60} autoComplete="off" />
        <SubmitButton>{t('save')}</SubmitButton>
      </Form>
    </Popover>
  );
}
