// Who sent a request, and through which channel, from its referrer and its campaign tags.
import { crc32 } from 'node:zlib';
import type { Values } from './bucket';
import { domainOf, NOT_LOGGED } from './dimensions';

/**
 * Each source with its hosts, which include their subdomains, and its apps' ids. `name.*` is that name under any
 * country's suffix, without subdomains, and a word without a dot is a campaign tag. A source's own name is one too.
 */
const SOURCES = {
  search: {
    Google: 'google.* com.google.android.googlequicksearchbox adwords googleads',
    Bing: 'bing.com com.microsoft.bing',
    DuckDuckGo: 'duckduckgo.com com.duckduckgo.mobile.android ddg',
    Yahoo: 'yahoo.* search.yahoo.com search.yahoo.co.jp',
    Yandex: 'yandex.* ya.ru',
    Baidu: 'baidu.com',
    Ecosia: 'ecosia.org',
    'Brave Search': 'search.brave.com',
    Kagi: 'kagi.com',
    Startpage: 'startpage.com',
    Qwant: 'qwant.com',
    Naver: 'search.naver.com',
    Seznam: 'search.seznam.cz',
    Sogou: 'sogou.com',
    Mojeek: 'mojeek.com',
  },
  social: {
    'Hacker News': 'news.ycombinator.com hn.algolia.com hn',
    Reddit: 'reddit.com redd.it com.reddit.frontpage',
    Discord: 'discord.com discordapp.com discord.gg com.discord',
    X: 'x.com t.co twitter.com com.twitter.android twitter',
    Facebook: 'facebook.com fb.me messenger.com com.facebook.katana com.facebook.orca fb',
    Instagram: 'instagram.com com.instagram.android ig',
    Threads: 'threads.net threads.com',
    Bluesky: 'bsky.app xyz.blueskyweb.app bsky',
    Mastodon: 'mastodon.social mastodon.online mastodon.gamedev.place fosstodon.org org.joinmastodon.android',
    LinkedIn: 'linkedin.com lnkd.in com.linkedin.android',
    YouTube: 'youtube.com youtu.be com.google.android.youtube yt',
    Twitch: 'twitch.tv tv.twitch.android.app',
    TikTok: 'tiktok.com com.zhiliaoapp.musically',
    Pinterest: 'pinterest.* pinterest.com com.pinterest',
    Telegram: 't.me telegram.org org.telegram.messenger',
    WhatsApp: 'whatsapp.com wa.me com.whatsapp',
    Slack: 'slack.com com.slack',
    'Microsoft Teams': 'teams.microsoft.com teams.live.com com.microsoft.teams',
    Lobsters: 'lobste.rs',
    Tumblr: 'tumblr.com',
    VK: 'vk.com',
    Bilibili: 'bilibili.com',
    'Steam Community': 'steamcommunity.com',
  },
  email: {
    Gmail: 'mail.google.com com.google.android.gm',
    Outlook: 'outlook.live.com outlook.office.com outlook.office365.com com.microsoft.office.outlook',
    'Yahoo Mail': 'mail.yahoo.com mail.yahoo.co.jp com.yahoo.mobile.client.android.mail',
    'Proton Mail': 'mail.proton.me ch.protonmail.android',
    Fastmail: 'app.fastmail.com',
    'Yandex Mail': 'mail.yandex.ru mail.yandex.com',
    Mailchimp: 'mailchi.mp list-manage.com',
  },
  ai: {
    ChatGPT: 'chatgpt.com chat.openai.com com.openai.chatgpt openai',
    Claude: 'claude.ai com.anthropic.claude',
    Gemini: 'gemini.google.com com.google.android.apps.bard',
    Perplexity: 'perplexity.ai ai.perplexity.app.android',
    Copilot: 'copilot.microsoft.com copilot.com',
    DeepSeek: 'chat.deepseek.com',
    Grok: 'grok.com',
    'Le Chat': 'chat.mistral.ai',
  },
  paid: { 'Google Ads': 'googleadservices.com googlesyndication.com doubleclick.net' },
  referral: {
    GitHub: 'github.com com.github.android',
    GitLab: 'gitlab.com',
    Steam: 'steampowered.com com.valvesoftware.android.steam.community',
    Wikipedia: 'wikipedia.org',
    'Stack Overflow': 'stackoverflow.com',
    'Product Hunt': 'producthunt.com',
    'Google News': 'news.google.com com.google.android.apps.magazines',
    'Google Docs': 'docs.google.com',
    Feedly: 'feedly.com',
  },
};

const MEDIA = {
  paid: /^(cp[acmv]|ppc|paid.*|ads?|display|banner|retargeting|sponsor(ed|ship)?)$/,
  email: /^(e[-_ ]?mail|mail|newsletter)$/,
  social: /^(social.*|sm)$/,
  search: /^(organic|search)$/,
};

/** Summaries hold what these tables gave, so they are made again when one changes. */
export const SOURCES_CHECKSUM = crc32(JSON.stringify(SOURCES) + Object.entries(MEDIA).join());

const NAMED = new Map(
  Object.entries(SOURCES).flatMap(([channel, sources]) =>
    Object.entries(sources).flatMap(([source, keys]) =>
      [...keys.split(' '), source.toLowerCase().replaceAll(' ', '')].map((key) => [key, { source, channel }] as const),
    ),
  ),
);

const UNDER_COUNTRY = /^(?:m\.)?([a-z]+)\.(?:com|(?:com?\.)?[a-z]{2})$/;

function namedHost(host: string) {
  for (let rest = host, dot = rest.indexOf('.'); dot >= 0; rest = rest.slice(dot + 1), dot = rest.indexOf('.')) {
    const named = NAMED.get(rest);
    if (named) return named;
  }
  const brand = UNDER_COUNTRY.exec(host)?.[1];
  return brand ? NAMED.get(`${brand}.*`) : undefined;
}

const channelOfMedium = (medium: string) => Object.entries(MEDIA).find(([, words]) => words.test(medium))?.[0];

/** Campaign tags say more than the referrer, and so come first. */
export function arrivalOf(values: Values, entry: number): Record<'source' | 'channel' | 'referringSite', string> {
  const referrer = values.referrer[entry] as string;
  const site = referrer === NOT_LOGGED ? '' : referrer;
  const tag = domainOf((values.utm_source[entry] as string).trim());
  const medium = (values.utm_medium[entry] as string).trim().toLowerCase();
  const named = tag ? (NAMED.get(tag.replace(/[-_ ]/g, '')) ?? namedHost(tag)) : namedHost(site);
  const isTagged = Boolean(tag || medium || values.utm_campaign[entry]);
  const plain = isTagged ? 'campaign' : site ? 'referral' : referrer ? 'unknown' : 'direct';
  const told = isTagged ? (channelOfMedium(medium) ?? (MEDIA.email.test(tag) ? 'email' : undefined)) : undefined;
  const channel = told ?? named?.channel ?? plain;
  return { source: named?.source ?? (tag || site), channel, referringSite: !named && !isTagged ? site : '' };
}
