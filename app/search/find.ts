import { getTranslations } from 'next-intl/server';
import type { Viewer } from '@/accounts/viewer';
import { EXAMPLES } from '@/circuit/examples/examples';
import { parseQuery } from '@/platform/lists';
import { searchQuery } from '@/portal/search/schemas';
import { searchEverything } from '@/portal/search/search-everything';

export async function find(viewer: Viewer, parameters: URLSearchParams) {
  const t = await getTranslations('boards.examples');
  const examples = EXAMPLES.map(({ id }) => ({ id, title: t(`${id}.title`), text: t(`${id}.text`) }));
  return searchEverything(viewer, parseQuery(searchQuery, parameters), examples);
}
