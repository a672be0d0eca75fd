import { ticketLinks } from '@/tracker/link-syntax';
import { Markdown, markdownRenderer } from '@/ui/markdown';

const render = markdownRenderer(ticketLinks);

/** Markdown in which `#123` is a link and `@name` a mention. */
export function TicketMarkdown({ children }: { children: string }) {
  return <Markdown render={render}>{children}</Markdown>;
}
