import { UserRound } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { hasRole, type Viewer } from '@/accounts/viewer';
import { ButtonLink } from '@/ui/button';
import { Link } from '@/ui/link';
import { NavLink, SignInLink } from './nav-link';
import { PaletteButton } from './palette-button';
import { ThemeSwitch } from './theme-switch';

export interface HeaderProps {
  viewer: Viewer;
  seesTracker: boolean;
  inbox: ReactNode;
}

export function Header({ viewer, seesTracker, inbox }: HeaderProps) {
  const t = useTranslations('shell');
  return (
    <header className="border-b bg-surface">
      <div className="mx-auto flex max-w-6xl flex-wrap items-center gap-x-2 px-4 md:gap-x-6 sm:px-6">
        <Link href="/" className="flex h-13 items-center gap-2 text-base font-semibold tracking-tight">
          {/* biome-ignore lint/performance/noImgElement: a vector needs no resizing */}
          <img src="/icon.svg" alt="" width={24} height={24} />
          {t('name')}
        </Link>
        <nav
          aria-label={t('nav.label')}
          className="order-last -mx-1.5 flex h-10 grow basis-full overflow-x-auto md:order-none md:mx-0 md:h-13 md:basis-auto"
        >
          {seesTracker && (
            <NavLink href="/tickets" also={['/roadmap', '/releases']}>
              {t('nav.tickets')}
            </NavLink>
          )}
          <NavLink href="/boards">{t('nav.boards')}</NavLink>
          <NavLink href="/instruments">{t('nav.instruments')}</NavLink>
          {hasRole(viewer, 'staff') && <NavLink href="/traffic">{t('nav.traffic')}</NavLink>}
          {hasRole(viewer, 'admin') && (
            <NavLink href="/admin" also={['/people']}>
              {t('nav.admin')}
            </NavLink>
          )}
        </nav>
        <div className="ml-auto flex items-center sm:gap-1">
          <PaletteButton label={t('palette')} viewerRole={viewer?.role} seesTracker={seesTracker} />
          <ThemeSwitch label={t('switchTheme')} />
          {inbox}
          {viewer ? (
            <ButtonLink href="/account" variant="quiet">
              <UserRound />
              <span className="truncate max-lg:sr-only lg:max-w-40">{viewer.name}</span>
            </ButtonLink>
          ) : (
            <SignInLink>{t('signIn')}</SignInLink>
          )}
        </div>
      </div>
    </header>
  );
}
