// `#123` and `@name` in Markdown. Storing and rendering share this plugin, so they agree on what is a link.
import type { MarkdownIt, StateCore, Token } from 'markdown-it';

const PLAIN_NAME = String.raw`[\p{L}\p{N}_](?:[\p{L}\p{M}\p{N}_.+-]*[\p{L}\p{M}\p{N}_])?`;
const WHOLE_PLAIN_NAME = new RegExp(`^${PLAIN_NAME}$`, 'u');
/** Not inside an address, a path or a name such as `C#7`. Scripts that use no spaces may touch a link. */
const LINK = new RegExp(
  String.raw`(?<![\w\p{sc=Latin}/&#@.])(?:#([1-9]\d{0,8})(?!\w)|@(${PLAIN_NAME})|@"([^"\n]{1,60})")`,
  'gu',
);

export const mentionOf = (name: string) => (WHOLE_PLAIN_NAME.test(name) ? `@${name}` : `@"${name}"`);

function split(state: StateCore, text: string): Token[] {
  const token = (type: string, content: string) => Object.assign(new state.Token(type, '', 0), { content });
  const tokens: Token[] = [];
  let end = 0;
  for (const { 0: whole, 1: number, 2: name, 3: quotedName, index } of text.matchAll(LINK)) {
    tokens.push(token('text', text.slice(end, index)));
    tokens.push(number ? token('ticket_link', number) : token('mention', String(name ?? quotedName)));
    end = index + whole.length;
  }
  tokens.push(token('text', text.slice(end)));
  return tokens;
}

/** A link is the same whether its ticket is public, private or missing, so it tells nothing. */
export function ticketLinks(parser: MarkdownIt): void {
  // Before escapes are joined with their text, so that `\#1` stays text.
  parser.core.ruler.before('text_join', 'ticket_links', (state) => {
    for (const block of state.tokens) {
      let isInLink = false;
      block.children &&= block.children.flatMap((token) => {
        if (token.type.startsWith('link_')) isInLink = token.type === 'link_open';
        return token.type === 'text' && !isInLink ? split(state, token.content) : token;
      });
    }
  });
  parser.renderer.rules.ticket_link = (tokens, index) =>
    `<a href="/tickets/${tokens[index]?.content}">#${tokens[index]?.content}</a>`;
  parser.renderer.rules.mention = (tokens, index) =>
    `<bdi class="font-semibold">@${parser.utils.escapeHtml(String(tokens[index]?.content))}</bdi>`;
}
