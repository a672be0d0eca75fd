import { useTranslations } from 'next-intl';
import { boardPath, filePath } from '@/app/boards/addresses';
import { isIndexable } from '@/gallery/access';
import { PICTURE_SIZE } from '@/gallery/vocabulary';
import { settings } from '@/platform/settings';
import type { ShownBoard } from './shown-board';

const LONGEST_EXCERPT = 200;

/** The start of a description, without the commonest marks of Markdown. */
function excerptOf(markdown: string): string {
  const plain = markdown
    .slice(0, 5 * LONGEST_EXCERPT)
    .replace(/!?\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/^\s*(#+|>|[-+]) |[*`]/gm, '')
    .replace(/\s+/g, ' ')
    .trim();
  return plain.length > LONGEST_EXCERPT ? `${plain.slice(0, LONGEST_EXCERPT).toWellFormed()}…` : plain;
}

/**
 * Tags for chat programs and search engines. React puts them in the first head that is sent, whereas Next sends what
 * `generateMetadata` gives later, to all but the user agents that it knows.
 */
export function LinkPreview({ board, isEmbed }: { board: ShownBoard; isEmbed?: boolean }) {
  const t = useTranslations();
  const { id, title, components, wires, stored } = board;
  const description = excerptOf(board.description) || t('boards.preview.text', { components, wires });
  // With the version in it, a chat program that has kept the old picture fetches the new one.
  const image = settings.origin + filePath(id, 'picture', board.version);
  const openGraph = {
    type: 'website',
    site_name: t('shell.name'),
    url: settings.origin + boardPath(id, board.pinned),
    title,
    description,
    image,
    'image:type': 'image/png',
    'image:width': String(PICTURE_SIZE.width),
    'image:height': String(PICTURE_SIZE.height),
    'image:alt': t('boards.preview.picture', { title }),
  };
  return (
    <>
      {Object.entries(openGraph).map(([name, content]) => (
        <meta key={name} property={`og:${name}`} content={content} />
      ))}
      {Object.entries({ card: 'summary_large_image', title, description, image }).map(([name, content]) => (
        <meta key={name} name={`twitter:${name}`} content={content} />
      ))}
      {(isEmbed || board.pinned || (stored && !isIndexable(stored))) && <meta name="robots" content="noindex" />}
    </>
  );
}
