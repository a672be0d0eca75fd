import { type Chance, times } from './chance';

export interface Resource {
  path: string;
  bytes: number;
}

export interface Site {
  name: string;
  host: string;
  backend: string;
  pages: Resource[];
  page(): Resource;
  asset(): Resource;
}

export interface Referrer {
  url: string;
  /** Absent when it is one of the made-up sites themselves. */
  externalDomain?: string;
}

export interface Visitor {
  address: string;
  agent: string;
  isBot: boolean;
}

const WORDS =
  'proxy cache deploy metrics routing release storage search backup cluster latency guide tokens queue schema upgrade'.split(
    ' ',
  );
const slug = (index: number) => `${WORDS[index % 16]}-${WORDS[(index >> 4) % 16]}-${index}`;
const ASSET_TYPES = ['js', 'css', 'js', 'webp', 'woff2'];

const KNOWN_REFERRERS = {
  'https://www.google.com/': 500,
  'https://www.google.co.uk/': 30,
  'https://www.google.de/': 25,
  'https://www.bing.com/': 45,
  'https://duckduckgo.com/': 50,
  'https://github.com/': 70,
  'https://t.co/a1B2c3D4': 35,
  'https://www.reddit.com/': 45,
  'https://old.reddit.com/r/selfhosted/': 8,
  'https://l.facebook.com/': 18,
  'https://www.linkedin.com/': 22,
  'https://chatgpt.com/': 30,
  'https://news.ycombinator.com/': 6,
  'android-app://com.google.android.gm/': 10,
  'https://someone.github.io/': 4,
};

const WEBKIT = 'AppleWebKit/537.36 (KHTML, like Gecko)';
const WINDOWS = 'Windows NT 10.0; Win64; x64';
const MAC = 'Macintosh; Intel Mac OS X 10_15_7';
const chrome = (system: string, age: number) => `Mozilla/5.0 (${system}) ${WEBKIT} Chrome/${141 - age}.0.0.0`;
const safari = (system: string, age: number) =>
  `Mozilla/5.0 (${system}) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/${18 - (age >> 3)}.${age % 7}`;
const firefox = (system: string, age: number) =>
  `Mozilla/5.0 (${system}; rv:${143 - age}.0) Gecko/20100101 Firefox/${143 - age}.0`;

/** Each gives its agent for a browser so many versions old. */
const BROWSERS: [(age: number) => string, number][] = [
  [(age) => `${chrome(WINDOWS, age)} Safari/537.36`, 28],
  [(age) => `${chrome('Linux; Android 10; K', age)} Mobile Safari/537.36`, 22],
  [(age) => `${chrome(MAC, age)} Safari/537.36`, 12],
  [(age) => `${chrome(WINDOWS, age)} Safari/537.36 Edg/${141 - age}.0.0.0`, 7],
  [
    (age) =>
      `${safari(`iPhone; CPU iPhone OS ${18 - (age >> 3)}_${age % 7} like Mac OS X`, age)} Mobile/15E148 Safari/604.1`,
    18,
  ],
  [(age) => `${safari(MAC, age)} Safari/605.1.15`, 6],
  [(age) => firefox('X11; Linux x86_64', age), 3],
  [(age) => firefox(WINDOWS, age), 4],
];

const BOTS = [
  'Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)',
  `Mozilla/5.0 ${WEBKIT.slice(0, -1)}; compatible; bingbot/2.0; +http://www.bing.com/bingbot.htm) Chrome/116.0.1938.76 Safari/537.36`,
  `Mozilla/5.0 ${WEBKIT.slice(0, -1)}; compatible; GPTBot/1.2; +https://openai.com/gptbot)`,
  'Mozilla/5.0 (compatible; AhrefsBot/7.0; +http://ahrefs.com/robot/)',
  'facebookexternalhit/1.1 (+http://www.facebook.com/externalhit_uatext.php)',
  'curl/8.5.0',
  'python-requests/2.32.3',
  'Go-http-client/2.0',
];

export const externalReferrer = (url: string): Referrer => ({
  url,
  externalDomain: new URL(url).hostname.replace(/^www\./, ''),
});

function makeSite(chance: Chance, name: string, section: string, pageCount: number, backend: string): Site {
  const resource = (path: string, medianBytes: number) => ({
    path,
    bytes: Math.ceil(chance.logNormal(medianBytes, 0.7)),
  });
  const pages = [resource('/', 18_000), ...times(pageCount, (index) => resource(`/${section}/${slug(index)}`, 14_000))];
  const assets = times(120, (index) => resource(`/_next/static/${chance.hex(12)}.${ASSET_TYPES[index % 5]}`, 30_000));
  return {
    name,
    host: `${name}.example.com`,
    backend,
    pages,
    page: chance.zipf(pages),
    asset: chance.zipf(assets, 0.8),
  };
}

function referrerPicker(chance: Chance): () => Referrer | undefined {
  const smallSite = (index: number) =>
    `https://${slug(index)}.example/${index % 3 ? '' : `posts/${index}?ref=feed&page=2`}`;
  const longTail = chance.zipf(times(3000, (index) => externalReferrer(smallSite(index))));
  const known = chance.weighted(
    Object.entries(KNOWN_REFERRERS).map(([url, weight]) => [externalReferrer(url), weight]),
  );
  return () => (chance.happens(0.35) ? undefined : chance.happens(0.85) ? known() : longTail());
}

/** Four sites and those who visit them. Addresses come from the benchmarking and documentation ranges only. */
export function makeWorld(chance: Chance) {
  const www = makeSite(chance, 'www', 'blog', 4000, '172.18.0.3:3000');
  const docs = makeSite(chance, 'docs', 'guide', 1500, '172.18.0.4:8080');
  const shop = makeSite(chance, 'shop', 'product', 12_000, '172.18.0.5:3000');
  const api = makeSite(chance, 'api', 'v1', 40, '172.18.0.6:8000');

  const group = () => (1 + chance.below(0xffff)).toString(16);
  const address = () =>
    chance.happens(0.2)
      ? `2001:db8:${group()}::${group()}`
      : `198.${18 + chance.below(2)}.${chance.below(256)}.${1 + chance.below(254)}`;
  const browser = chance.weighted(BROWSERS);
  const browserAge = chance.zipf(times(32, Number), 1.5);
  const botAgent = chance.zipf(BOTS);
  const newVisitor = (): Visitor => ({ address: address(), agent: browser()(browserAge()), isBot: false });
  return {
    www,
    shop,
    api,
    site: chance.weighted([
      [www, 55],
      [docs, 25],
      [shop, 20],
    ]),
    referrer: referrerPicker(chance),
    newVisitor,
    regular: chance.zipf(times(5000, newVisitor), 0.6),
    crawler: chance.zipf(times(200, (): Visitor => ({ address: address(), agent: botAgent(), isBot: true }))),
  };
}

export type World = ReturnType<typeof makeWorld>;
