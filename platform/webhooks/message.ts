import { settings } from '@/platform/settings';
import type { Shape, Topic } from './topics';

export interface WebhookMessage {
  topic: Topic | 'test';
  /** Plain text, as is `text`. */
  title: string;
  text?: string;
  /** The portal's page about it. */
  path: string;
  /** For programs. */
  data?: object;
}

// Discord refuses an embed whose title or description is longer.
const LONGEST_EMBED_TITLE = 256;
const LONGEST_EMBED_TEXT = 4096;
const SIGNAL_RED = 0xd2231d;

/** Discord reads Markdown, links and mentions in an embed. */
function discordText(text: string, longest: number): string {
  const escaped = text.replace(/[\\*_~`|<>[\]#@]|^\s*-/gm, (mark) => `${mark.slice(0, -1)}\\${mark.at(-1)}`);
  return escaped.length <= longest ? escaped : `${escaped.slice(0, longest - 1).replace(/\\+$/, '')}…`.toWellFormed();
}

export function bodyOf({ topic, title, text = '', path, data = {} }: WebhookMessage, shape: Shape, now: Date): string {
  const common = { url: settings.origin + path, timestamp: now.toISOString() };
  if (shape === 'json') return JSON.stringify({ type: topic, ...common, title, text, data });
  const embed = {
    ...common,
    title: discordText(title, LONGEST_EMBED_TITLE),
    description: discordText(text, LONGEST_EMBED_TEXT) || undefined,
    color: SIGNAL_RED,
  };
  return JSON.stringify({ username: 'Backplane', embeds: [embed], allowed_mentions: { parse: [] } });
}
