'use client';

import { type ComponentProps, lazy } from 'react';
import { MarkdownField } from '@/ui/markdown-field';
import type { Suggest } from '@/ui/text-suggestions';
import { fetchItems } from './requests';

const MOST_SUGGESTIONS = 5;

const Preview = lazy(async () => ({ default: (await import('@/app/tickets/ticket-markdown')).TicketMarkdown }));

const suggest: Suggest = async (word, signal) => {
  const query = new URLSearchParams({ q: word.slice(1) });
  if (word.startsWith('@')) {
    const people = await fetchItems<{ mention: string }>(`/api/v1/tickets/people?${query}`, signal);
    return people.slice(0, MOST_SUGGESTIONS).map(({ mention }) => ({ text: mention }));
  }
  const path = `/api/v1/tickets?${query}&limit=${MOST_SUGGESTIONS}`;
  const tickets = await fetchItems<{ number: number; title: string }>(path, signal);
  return tickets.map(({ number, title }) => ({ text: `#${number}`, detail: title }));
};

/** A Markdown field that suggests people after `@` and tickets after `#`, and previews their links. */
export function TicketTextField(props: ComponentProps<typeof MarkdownField>) {
  return <MarkdownField Preview={Preview} suggest={suggest} {...props} />;
}
