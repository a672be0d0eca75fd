import * as schemas from './schemas';
import { splitTags } from './tags';
import type { Accepted } from './upload-worker';
import { LONGEST_DESCRIPTION, LONGEST_TAG, LONGEST_TITLE, MOST_TAGS } from './vocabulary';

const UNTITLED = 'Untitled board';

type Text = Pick<Accepted, 'title' | 'description' | 'tags'>;

/** What the uploader gave, else what the upload says of itself. That is cut to fit, as it is no reason to refuse a save. */
export function prefill(given: Partial<Text>, meta: Text): Text & { warnings: string[] } {
  const warnings: string[] = [];
  function cut(name: string, text: string, longest: number): string {
    if (text.length > longest) warnings.push(`The ${name} was cut to ${longest} characters.`);
    return text.slice(0, longest);
  }
  function fittingTags(): string[] {
    const all = splitTags(meta.tags);
    const kept = all.filter((name) => name.length <= LONGEST_TAG).slice(0, MOST_TAGS);
    if (kept.length < all.length) {
      warnings.push(`Some tags were left out: a board has up to ${MOST_TAGS}, of ${LONGEST_TAG} characters each.`);
    }
    return kept;
  }
  return {
    title: given.title ?? schemas.title.catch(UNTITLED).parse(cut('title', meta.title, LONGEST_TITLE)),
    description:
      given.description ?? schemas.description.parse(cut('description', meta.description, LONGEST_DESCRIPTION)),
    tags: given.tags ?? fittingTags(),
    warnings,
  };
}
