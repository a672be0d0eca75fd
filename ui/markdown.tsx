import { LRUCache } from 'lru-cache';
import MarkdownIt, { type MarkdownIt as Parser } from 'markdown-it';

const REL = 'nofollow ugc noreferrer';
const CACHED_CHARACTERS = 8_000_000;

function safeParser(): Parser {
  // HTML stays text, script addresses are not linked, and nesting is bounded.
  const parser = new MarkdownIt({ html: false, linkify: true, breaks: true });
  const { escapeHtml } = parser.utils;

  // A file name such as Player.cs or notes.md would pass for a host.
  parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false });

  parser.renderer.rules.link_open = (tokens, index, options, _env, renderer) => {
    tokens[index]?.attrSet('rel', REL);
    return renderer.renderToken(tokens, index, options);
  };

  // A picture becomes a link to it, as a page contacts no third party.
  parser.renderer.rules.image = (tokens, index) => {
    const address = String(tokens[index]?.attrGet('src'));
    return `<a href="${escapeHtml(address)}" rel="${REL}">${escapeHtml(tokens[index]?.content || address)}</a>`;
  };

  // A user's heading ranks below the page's own.
  parser.renderer.rules.heading_open = () => '<h3>';
  parser.renderer.rules.heading_close = () => '</h3>\n';

  return parser;
}

/** Turns Markdown with more syntax into HTML. It renders each text once, so a plugin may depend on nothing else. */
export function markdownRenderer(...plugins: ((parser: Parser) => void)[]): (text: string) => string {
  const parser = safeParser();
  for (const plugin of plugins) parser.use(plugin);
  const rendered = new LRUCache<string, string>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (html, text) => html.length + text.length + 1,
    memoMethod: (text) => parser.render(text),
  });
  return (text) => rendered.memo(text);
}

const renderPlain = markdownRenderer();

export function Markdown({ children, render = renderPlain }: { children: string; render?: typeof renderPlain }) {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: the parser escapes all of the user's text
  return <div className="markdown" dangerouslySetInnerHTML={{ __html: render(children) }} />;
}
