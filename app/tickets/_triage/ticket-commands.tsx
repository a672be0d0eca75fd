import { Check } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type FoundTicket, findTickets } from '@/app/tickets/find-tickets';
import { StatusMark } from '@/app/tickets/marks';
import type { Choices } from '@/tracker/choices';
import { type Edit, type Triaged, wouldChange } from '@/tracker/triage/edits';
import { LONGEST_LABEL, LONGEST_VERSION, PRIORITIES, STATUSES, type Status, TYPES } from '@/tracker/vocabulary';
import { Key } from '@/ui/key';
import { type Argument, type Command, matching } from '@/ui/palette-commands';
import { fetchPreview } from './previews';
import type { KeyedCommand } from './single-keys';

const STATUS_KEYS: Record<Status, string> = {
  new: 'n',
  confirmed: 'c',
  needs_info: 'i',
  in_progress: 'p',
  fixed: 'f',
  wont_fix: 'w',
  duplicate: 'd',
};
const SWITCHES = ['private', 'locked', 'hidden'] as const;

export interface Staff {
  me: { id: string; name: string };
  choices: Choices;
}

interface Desk extends Staff {
  /** What the commands act on. */
  targets: Triaged[];
  /** Of the first target, if they are at hand. */
  similar?: FoundTicket[];
  change(label: string, edit: Edit): void;
  reply(asksForInfo: boolean): void;
}

/** Every change that triage makes: `menus` ask for a value, and `direct` ones need none. */
export function useTicketCommands({ me, choices, targets, similar = [], change, reply }: Desk) {
  const t = useTranslations('triage.commands');
  const names = useTranslations('tickets');
  const isSo = (edit: Edit) => targets.length > 0 && !targets.some((ticket) => wouldChange(ticket, edit));
  const tick = <Check role="img" aria-label={t('current')} className="size-4" />;

  const setting = (label: string, edit: Edit, summary = label, key?: string): KeyedCommand => ({
    id: JSON.stringify(edit),
    label,
    key,
    detail: isSo(edit) ? tick : key && <Key>{key}</Key>,
    run: () => change(summary, edit),
  });
  const among = (placeholder: string, answers: Command[]): Argument => ({
    placeholder,
    suggest: (typed) => matching(answers, typed),
  });

  /** Known names, and the typed one if it is new. */
  function naming(placeholder: string, known: string[], longest: number, answer: (name: string) => Command): Argument {
    return {
      placeholder,
      suggest(typed) {
        const name = typed.trim();
        const isNew = name && name.length <= longest && !known.some((one) => one.toLowerCase() === name.toLowerCase());
        const found = matching([...new Set(known)].map(answer), typed);
        return isNew ? [...found, { ...answer(name), label: t('newName', { name }) }] : found;
      },
    };
  }

  const toggling = (add: 'addLabels' | 'addVersions', remove: 'removeLabels' | 'removeVersions') => (name: string) =>
    isSo({ [add]: [name] })
      ? { ...setting(name, { [remove]: [name] }, t('removed', { name })), detail: t('remove') }
      : setting(name, { [add]: [name] }, t('added', { name }));

  function mergeInto({ number, title, status }: Partial<FoundTicket> & { number: number }): Command {
    const summary = t('merged', { number: String(number) });
    return {
      id: `${number} ${title}`,
      label: title ? `#${number} ${title}` : t('mergeInto', { number: String(number) }),
      detail: status && <StatusMark status={status} />,
      run: () => change(summary, { status: 'duplicate', duplicateOf: number }),
    };
  }
  const originals = (found: FoundTicket[], group?: string) =>
    found
      .filter(({ number }) => !targets.some((ticket) => ticket.number === number))
      .map((ticket) => ({ ...mergeInto(ticket), group }));
  const original: Argument = {
    placeholder: t('mergeHint'),
    suggest(typed) {
      const number = /^\s*#?([1-9]\d{0,8})\s*$/.exec(typed)?.[1];
      if (number) return [mergeInto({ number: Number(number) })];
      return typed.trim() ? [] : originals(similar, t('similar'));
    },
    async search(typed, signal) {
      if (typed.trim()) return originals(await findTickets(typed, signal));
      return similar.length > 0 || !targets[0]
        ? []
        : originals((await fetchPreview(targets[0].number)).similar, t('similar'));
    },
  };

  const priorities = [...PRIORITIES, null].map((priority) => {
    const name = names('priority', { level: String(priority) });
    return setting(name, { priority }, t('priorityIs', { name }), String(priority ?? '-'));
  });
  const statuses = STATUSES.map((status): KeyedCommand => {
    const plain = setting(names(`statuses.${status}`), { status }, undefined, STATUS_KEYS[status]);
    if (status === 'duplicate') return { ...plain, run: undefined, argument: original };
    return status === 'needs_info' && targets.length === 1 ? { ...plain, run: () => reply(true) } : plain;
  });
  const assigning = ({ id, name }: Staff['me']) =>
    setting(name, { assigneeId: id, assignee: name }, t('assigned', { name }));
  const people = [
    ...[me, ...choices.team.filter(({ id }) => id !== me.id)].map(assigning),
    setting(names('details.nobody'), { assigneeId: null, assignee: null }, t('unassigned')),
  ];
  const labels = [...targets.flatMap((ticket) => ticket.labels), ...choices.labels];
  const versions = [...choices.versions, ...targets.flatMap((ticket) => ticket.affectedVersions)];
  const fixedIn = (name: string) =>
    isSo({ fixedVersion: name })
      ? { ...setting(name, { fixedVersion: null }, t('removed', { name })), detail: t('remove') }
      : setting(name, { status: 'fixed', fixedVersion: name }, t('fixedIn', { name }));
  const fixes = [...choices.versions, ...targets.flatMap((ticket) => ticket.fixedVersion ?? [])];
  const types = TYPES.map((type) => setting(names(`types.${type}`), { type }));

  const menus: KeyedCommand[] = [
    { id: 'priority', label: t('priority'), word: 'priority', argument: among(t('choose'), priorities) },
    {
      id: 'status',
      label: t('status'),
      key: 's',
      argument: among(
        t('choose'),
        statuses.map((one) => ({ ...one, word: one.key })),
      ),
    },
    { id: 'assign', label: t('assign'), key: 'a', word: 'assign', argument: among(t('choose'), people) },
    {
      id: 'label',
      label: t('label'),
      key: 'l',
      argument: naming(t('nameHint'), labels, LONGEST_LABEL, toggling('addLabels', 'removeLabels')),
    },
    { id: 'merge', label: t('merge'), key: 'd', argument: original },
    {
      id: 'version',
      label: t('version'),
      key: 'v',
      argument: naming(t('nameHint'), versions, LONGEST_VERSION, toggling('addVersions', 'removeVersions')),
    },
    {
      id: 'fixedIn',
      label: t('fixedVersion'),
      key: 'F',
      argument: naming(t('nameHint'), fixes, LONGEST_VERSION, fixedIn),
    },
    { id: 'type', label: t('type'), key: 't', argument: among(t('choose'), types) },
  ];
  const direct: KeyedCommand[] = [
    ...(targets.length > 1 ? [] : [{ id: 'reply', label: t('reply'), key: 'r', run: () => reply(false) }]),
    { ...assigning(me), label: t('assignToMe'), key: 'm' },
    ...statuses
      .filter(({ argument }) => !argument)
      .map((one) => ({ ...one, label: t('statusIs', { name: one.label }) })),
    ...priorities.map((one) => ({ ...one, label: t('priorityIs', { name: one.label }) })),
    ...SWITCHES.map((field) => {
      const isOn = !isSo({ [field]: true });
      return setting(t(`switches.${field}`, { on: String(isOn) }), { [field]: isOn });
    }),
  ];
  return { menus, direct };
}
