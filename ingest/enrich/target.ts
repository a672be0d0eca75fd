import type { Entry } from '@/ingest/format/dimensions';
import type { Grouping } from '@/ingest/table-draft';

const MAX_PATH_LENGTH = 512;

/** Whoever knows an unlisted board's or instrument's id can open it. */
const BOARD_ID = /((?:\/|%2f)(?:boards|instruments)(?:\/|%2f)+)[a-z0-9]{16}(?![a-z0-9])/gi;
/** Java servers put the session's cookie in the path of a client that refuses cookies. */
const AFTER_PATH = /(?:#|;jsessionid=).*/is;
const MAY_HOLD_SECRET = /[#;]|boards|instruments/i;
const ASSET_PATH =
  /\.(?:m?js|css|map|wasm|png|jpe?g|gif|svg|ico|webp|avif|woff2?|[ot]tf|eot|mp[34]|webm|ogg|wav|flac|txt|xml|webmanifest)$|^\/_next\//i;
const API_PATH = /^\/(?:api|graphql|v\d+)(?:\/|$)|\.json$/;

export const maskBoardIds = (text: string) => text.replace(BOARD_ID, '$1:id');

function kindOf(path: string, contentType: string): string {
  if (contentType === '') return ASSET_PATH.test(path) ? 'asset' : API_PATH.test(path) ? 'api' : 'page';
  return /html/i.test(contentType) ? 'page' : /json|grpc|event-stream/i.test(contentType) ? 'api' : 'asset';
}

function withoutQuery(target: string): string {
  const query = target.indexOf('?');
  return query < 0 ? target : target.slice(0, query);
}

export const BY_TARGET: Grouping<Entry<'target'>> = {
  keyOf: ({ target, contentType }) => (contentType ? `${withoutQuery(target)}?${contentType}` : withoutQuery(target)),
  remembered: 20_000,
  describe({ target, contentType }) {
    const logged = withoutQuery(target);
    const path = MAY_HOLD_SECRET.test(logged) ? maskBoardIds(logged.replace(AFTER_PATH, '')) : logged;
    return { path: path.slice(0, MAX_PATH_LENGTH), kind: kindOf(path, contentType) };
  },
};
