import { useRouter } from 'next/navigation';
import { NextIntlClientProvider, useLocale, useMessages, useTranslations } from 'next-intl';
import type { SavedView } from '@/accounts/saved-views';
import type { Role } from '@/accounts/viewer';
import { boardPath } from '@/app/boards/addresses';
import { LANGUAGES } from '@/app/messages/languages';
import { instrumentAddress } from '@/app/search/addresses';
import { fetchItems } from '@/app/tickets/_attachments/requests';
import type { Findings } from '@/portal/search/schemas';
import { LONGEST_SEARCH } from '@/tracker/search/syntax';
import { Palette } from '@/ui/palette';
import { type Command, matching, pageCommands } from '@/ui/palette-commands';
import { useLookup } from '@/ui/use-lookup';
import { switchLanguage, useOtherLanguages } from './language-switch';
import { switchTheme } from './theme-switch';

/** Decides what is offered. Each page checks access itself. */
export interface Reach {
  viewerRole?: Role;
  seesTracker: boolean;
}

interface SitePaletteProps extends Reach {
  typed: string;
  onClose(): void;
}

const MOST_FOUND = 5;

const PAGES = [
  { name: 'tickets', path: '/tickets', needs: 'tracker' },
  { name: 'newTicket', path: '/tickets/new', needs: 'tracker' },
  { name: 'triage', path: '/tickets/triage', needs: 'staff' },
  { name: 'inbox', path: '/inbox', needs: 'account' },
  { name: 'boards', path: '/boards', needs: 'nothing' },
  { name: 'scripts', path: '/scripts', needs: 'nothing' },
  { name: 'instruments', path: '/instruments', needs: 'nothing' },
  { name: 'traffic', path: '/traffic', needs: 'staff' },
  { name: 'crashes', path: '/tickets/crashes', needs: 'staff' },
  { name: 'roadmap', path: '/roadmap', needs: 'tracker' },
  { name: 'releases', path: '/releases', needs: 'tracker' },
  { name: 'charts', path: '/tickets/charts', needs: 'tracker' },
  { name: 'import', path: '/tickets/import', needs: 'staff' },
  { name: 'search', path: '/search', needs: 'nothing' },
  { name: 'status', path: '/status', needs: 'nothing' },
  { name: 'statusSettings', path: '/status/settings', needs: 'staff' },
  { name: 'privacy', path: '/privacy', needs: 'nothing' },
  { name: 'people', path: '/people', needs: 'admin' },
  { name: 'webhooks', path: '/admin/webhooks', needs: 'admin' },
  { name: 'account', path: '/account', needs: 'account' },
  { name: 'signIn', path: '/sign-in', needs: 'noAccount' },
  { name: 'home', path: '/', needs: 'nothing' },
] as const;

function Commands({ viewerRole, seesTracker, ...props }: SitePaletteProps) {
  const t = useTranslations('palette');
  const router = useRouter();
  const languages = useOtherLanguages();
  const views = useLookup(viewerRole && '/api/v1/views', fetchItems<SavedView>, 0) ?? [];
  const link = (path: string, label: string, group: string): Command => ({
    id: `${group} ${label} ${path}`,
    label,
    group,
    run: () => router.push(path),
  });
  const has = {
    nothing: true,
    tracker: seesTracker,
    noAccount: !viewerRole,
    account: viewerRole,
    staff: viewerRole === 'staff' || viewerRole === 'admin',
    admin: viewerRole === 'admin',
  };

  function suggest(typed: string): Command[] {
    const number = seesTracker && /^\s*#?([1-9]\d{0,8})\s*$/.exec(typed)?.[1];
    const commands = [
      ...pageCommands(),
      ...views.map(({ page, query, name }) => link(`${page}?${query}`, name, t('groups.views'))),
      ...PAGES.filter(({ needs }) => has[needs]).map(({ name, path }) =>
        link(path, t(`pages.${name}`), t('groups.pages')),
      ),
      { id: 'theme', label: t('switchTheme'), keywords: t('themeWords'), group: t('groups.site'), run: switchTheme },
      ...languages.map((id) => ({
        id,
        label: LANGUAGES[id],
        keywords: t('languageWords'),
        group: t('groups.site'),
        run: () => switchLanguage(id),
      })),
    ];
    const numbered = number ? [link(`/tickets/${number}`, t('openTicket', { number }), t('groups.tickets'))] : [];
    return [...numbered, ...matching(commands, typed)];
  }

  async function search(typed: string, signal: AbortSignal): Promise<Command[]> {
    const q = typed.trim();
    if (!q) return [];
    const query = new URLSearchParams({ q: q.slice(0, LONGEST_SEARCH) });
    const response = await fetch(`/api/v1/search?${query}&limit=${MOST_FOUND}`, { signal });
    if (!response.ok) throw new Error(`The search answered ${response.status}.`);
    const { tickets, boards, instruments }: Findings = await response.json();
    return [
      ...tickets.items.map(({ number, title }) =>
        link(`/tickets/${number}`, `#${number} ${title}`, t('groups.tickets')),
      ),
      ...boards.items.map(({ id, title }) => link(boardPath(id), title, t('groups.boards'))),
      ...instruments.items.map((found) => link(instrumentAddress(found), found.title, t('groups.instruments'))),
      link(`/search?${query}`, t('searchAll', { q }), t('pages.search')),
    ];
  }

  const argument = { placeholder: t('placeholder'), suggest, search };
  return <Palette label={t('title')} argument={argument} {...props} />;
}

/** Its messages are fetched with its code, so that no page carries them. */
export function SitePalette({ messages, ...props }: SitePaletteProps & { messages: object }) {
  return (
    <NextIntlClientProvider locale={useLocale()} messages={{ ...useMessages(), ...messages }}>
      <Commands {...props} />
    </NextIntlClientProvider>
  );
}
