import MarkdownIt from 'markdown-it';

// HTML stays text, script addresses are not linked, and nesting is bounded.
const parser = new MarkdownIt({ html: false, linkify: true, breaks: true });
const { escapeHtml } = parser.utils;
const REL = 'nofollow ugc noreferrer';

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

export function Markdown({ children }: { children: string }) {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: the parser escapes all of the user's text
  return <div className="markdown" dangerouslySetInnerHTML={{ __html: parser.render(children) }} />;
}
