import { clsx } from 'clsx';
import { Ellipsis, Keyboard, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { FoundTicket } from '@/app/tickets/find-tickets';
import type { Edit, Triaged } from '@/tracker/triage/edits';
import { Button } from '@/ui/button';
import { IconButton } from '@/ui/icon-button';
import { Key } from '@/ui/key';
import { Palette } from '@/ui/palette';
import { type Command, matching, useCommands } from '@/ui/palette-commands';
import { makeChange, undo, useEdits } from './edit-store';
import { KeyName, KeysDialog } from './keys-dialog';
import { Failures, LastChange } from './outcome';
import { ReplyDialog } from './reply-dialog';
import { type KeyedCommand, useSingleKeys } from './single-keys';
import { type Staff, useTicketCommands } from './ticket-commands';

/** The commands that have a button of their own, by id. */
const BUTTONS = ['priority', 'status', 'assign', 'label', 'merge', 'reply'] as const;

interface TriageBarProps extends Staff {
  targets: Triaged[];
  similar?: FoundTicket[];
  /** The page's own, such as moving and selecting. */
  commands: KeyedCommand[];
  /** For a page that has controls of its own, or no ticket. */
  withoutButtons?: boolean;
  /** The targets were given a status. */
  onDecided?(): void;
  onUndone?(numbers: number[]): void;
  /** A line above the buttons. */
  children?: ReactNode;
}

type Open = { menu: Command } | { replyTo: Triaged; asksForInfo: boolean } | { keys: true };

/** Triage of `targets` by keys, by the palette and by buttons, with what came of it. It stays at the window's foot. */
export function TriageBar({ commands, withoutButtons, onDecided, onUndone, children, ...desk }: TriageBarProps) {
  const t = useTranslations('triage');
  const { targets } = desk;
  const { done, last, failures } = useEdits();
  const [open, setOpen] = useState<Open>();
  const close = () => setOpen(undefined);
  const hasButtons = !withoutButtons && targets.length > 0;
  const subject = t('subject', { count: targets.length, number: String(targets[0]?.number) });

  function change(label: string, edit: Edit, reply?: { number: number; body: string }) {
    makeChange({ summary: t('summary', { subject, label }), edit, before: targets, reply });
    if (edit.status) onDecided?.();
  }
  function undoLast() {
    const undone = undo();
    if (undone) onUndone?.(undone.before.map(({ number }) => number));
  }
  const { menus, direct } = useTicketCommands({
    ...desk,
    change,
    reply: (asksForInfo) => targets[0] && setOpen({ replyTo: targets[0], asksForInfo }),
  });
  const editing = [...menus, ...direct].map((command) => ({ ...command, group: subject }));
  const general = [
    ...commands,
    { id: 'undo', label: t('commands.undo'), key: 'z', run: undoLast },
    { id: 'keys', label: t('keys.title'), key: '?', run: () => setOpen({ keys: true }) },
  ].map((command) => ({ ...command, group: t('title') }));
  const available: KeyedCommand[] = targets.length > 0 ? [...editing, ...general] : general;
  const listed = () => available.map((one) => ({ ...one, detail: one.key && <KeyName of={one.key} /> }));
  const choose = (command: Command) => (command.argument ? setOpen({ menu: command }) : command.run?.());
  const more = { placeholder: t('commands.choose'), suggest: (typed: string) => matching(listed(), typed) };
  useCommands(listed);
  useSingleKeys(available, choose);

  return (
    <section
      aria-label={t('bar')}
      className={clsx(
        'bottom-2 z-10 overflow-hidden rounded-lg border border-edge bg-surface shadow-lg',
        // It covers the page only when it has something to offer.
        last || failures.length > 0 || hasButtons ? 'sticky' : !withoutButtons && 'md:sticky',
        withoutButtons && 'max-w-full self-start',
      )}
    >
      <Failures />
      {children}
      <div className={clsx('flex items-center gap-x-1 p-1', hasButtons && 'flex-wrap')}>
        {hasButtons && (
          <div className="flex min-w-0 items-center overflow-x-auto *:-outline-offset-2 max-lg:basis-full">
            <span className="px-2 font-mono text-xs font-semibold whitespace-nowrap max-sm:hidden">{subject}</span>
            {BUTTONS.map((id) => {
              const command = available.find((one) => one.id === id);
              return (
                command && (
                  <Button key={id} variant="quiet" className="grow max-sm:px-1.5!" onClick={() => choose(command)}>
                    {t(`buttons.${id}`)}
                    <span aria-hidden className="max-md:hidden">
                      <Key>{command.key ?? '0–5'}</Key>
                    </span>
                  </Button>
                )
              );
            })}
          </div>
        )}
        {!withoutButtons && targets.length === 0 && <p className="px-2 text-muted max-md:hidden">{t('noTarget')}</p>}
        <LastChange />
        <IconButton
          variant="quiet"
          icon={Undo2}
          label={t('commands.undo')}
          disabled={done.length === 0}
          onClick={undoLast}
        />
        <IconButton
          variant="quiet"
          icon={Ellipsis}
          label={t('more')}
          onClick={() => choose({ id: 'more', label: t('more'), argument: more })}
        />
        <IconButton variant="quiet" icon={Keyboard} label={t('keys.title')} onClick={() => setOpen({ keys: true })} />
      </div>
      {open && 'menu' in open && open.menu.argument && (
        <Palette
          label={targets.length > 0 ? t('summary', { subject, label: open.menu.label }) : open.menu.label}
          argument={open.menu.argument}
          onClose={close}
        />
      )}
      {open && 'replyTo' in open && (
        <ReplyDialog
          ticket={open.replyTo}
          asksForInfo={open.asksForInfo}
          onClose={close}
          onSend={(body, asksForInfo) => {
            const reply = body ? { number: open.replyTo.number, body } : undefined;
            if (asksForInfo) change(t('reply.needsInfo'), { status: 'needs_info' }, reply);
            else if (reply) change(t('reply.sent'), {}, reply);
          }}
        />
      )}
      {open && 'keys' in open && <KeysDialog commands={[...general, ...editing]} onClose={close} />}
    </section>
  );
}
