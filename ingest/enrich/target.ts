import type { Entry } from '@/ingest/format/dimensions';
import type { Grouping } from '@/ingest/table-draft';

const MAX_PATH_LENGTH = 512;
const MAX_TAG_LENGTH = 128;

/** Whoever knows an unlisted board's id can open it. */
const BOARD_ID = /(\/|%2f)(boards(?:\/|%2f)+)[a-z0-9]{16}(?![a-z0-9])/gi;
/** Java servers put the session's cookie in the path of a client that refuses cookies. */
const END_OF_PATH = /[?#]|;jsessionid=/i;
const ASSET_PATH =
  /\.(?:m?js|css|map|wasm|png|jpe?g|gif|svg|ico|webp|avif|woff2?|[ot]tf|eot|mp[34]|webm|ogg|wav|flac|txt|xml|webmanifest)$|^\/_next\//i;
const API_PATH = /^\/(?:api|graphql|v\d+)(?:\/|$)|\.json$/;

function kindOf(path: string, contentType: string): string {
  if (contentType === '') return ASSET_PATH.test(path) ? 'asset' : API_PATH.test(path) ? 'api' : 'page';
  return /html/i.test(contentType) ? 'page' : /json|grpc|event-stream/i.test(contentType) ? 'api' : 'asset';
}

/** Keeps the path and the campaign tags, and nothing else of the query. */
function describeTarget(target: string, contentType: string): Entry<'target'> {
  const end = target.search(END_OF_PATH);
  const path = (end < 0 ? target : target.slice(0, end)).replace(BOARD_ID, '$1$2:id').slice(0, MAX_PATH_LENGTH);
  const query = end < 0 ? undefined : /\?([^#]*)/.exec(target)?.[1];
  const tags = query?.includes('utm_') ? new URLSearchParams(query) : undefined;
  const tag = (name: string) => tags?.get(name)?.replace(BOARD_ID, '$1$2:id').slice(0, MAX_TAG_LENGTH) ?? '';
  return {
    path,
    kind: kindOf(path, contentType),
    utm_source: tag('utm_source'),
    utm_medium: tag('utm_medium'),
    utm_campaign: tag('utm_campaign'),
    utm_term: tag('utm_term'),
    utm_content: tag('utm_content'),
  };
}

export const BY_TARGET: Grouping<'target'> = {
  keyOf({ target }) {
    const query = target.indexOf('?');
    return query < 0 || target.includes('utm_', query) ? target : target.slice(0, query);
  },
  agree: (one, other) => one.contentType === other.contentType,
  describe: ({ target, contentType }) => describeTarget(target, contentType),
};
