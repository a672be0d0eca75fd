import { ticketLinks } from '@/tracker/link-syntax';
import { markdownWith } from '@/ui/markdown';

/** Markdown in which `#123` is a link and `@name` a mention. */
export const TicketMarkdown = markdownWith(ticketLinks);
