import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Markdown } from './markdown';

const render = (text) =>
  renderToStaticMarkup(<Markdown>{text}</Markdown>)
    .slice('<div class="markdown">'.length, -'</div>'.length)
    .trim();

test.each([
  ['<script>alert(1)</script>', '<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>'],
  ['List<Wire> is null', '<p>List&lt;Wire&gt; is null</p>'],
  ['[go](javascript:alert(1))', '<p>[go](javascript:alert(1))</p>'],
  ['see notes.md', '<p>see notes.md</p>'],
  ['#1 again', '<p>#1 again</p>'],
  ['# Steps', '<h3>Steps</h3>'],
  ['one\ntwo', '<p>one<br>\ntwo</p>'],
  [
    '![shot](https://example.com/a.png)',
    '<p><a href="https://example.com/a.png" rel="nofollow ugc noreferrer">shot</a></p>',
  ],
  [
    '![](https://example.com/a.png)',
    '<p><a href="https://example.com/a.png" rel="nofollow ugc noreferrer">https://example.com/a.png</a></p>',
  ],
])('%j', (text, html) => {
  expect(render(text)).toBe(html);
});

test('endless nesting does not overflow the stack', () => {
  for (const opener of ['>', '[', '*a ', '- ']) expect(render(`${opener.repeat(50_000)}x`)).not.toBe('');
});
