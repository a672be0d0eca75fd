/** Referrers whose host does not say who they are: apps, which send their id, and link shorteners. */
const NAMES = new Map([
  ['com.google.android.googlequicksearchbox', 'Google'],
  ['com.google.android.gm', 'Gmail'],
  ['com.google.android.youtube', 'YouTube'],
  ['com.reddit.frontpage', 'Reddit'],
  ['com.linkedin.android', 'LinkedIn'],
  ['com.slack', 'Slack'],
  ['com.discord', 'Discord'],
  ['org.telegram.messenger', 'Telegram'],
  ['news.ycombinator.com', 'Hacker News'],
  ['lnkd.in', 'LinkedIn'],
  ['t.co', 'X'],
]);

export const referrerName = (domain: string): string | undefined => NAMES.get(domain);
