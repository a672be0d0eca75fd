import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { shownIn, useEdits } from '@/app/tickets/_triage/edit-store';
import { editTicketAction } from '@/app/tickets/[number]/actions';
import { PriorityOptions, StatusOptions, TypeOptions } from '@/app/tickets/options';
import type { Choices } from '@/tracker/choices';
import type { Ticket, TicketEditInput } from '@/tracker/schemas';
import { LONGEST_LABEL, LONGEST_VERSION, type Status, type TicketType } from '@/tracker/vocabulary';
import { Button } from '@/ui/button';
import { Labelled, Select } from '@/ui/controls';
import { Notice } from '@/ui/notice';
import { Entry } from './entry';
import { NameList } from './name-list';
import { useInstant } from './use-instant';

interface PickerProps {
  label: string;
  value: string;
  onPick(value: string): void;
  children: ReactNode;
}

function Picker({ label, value, onPick, children }: PickerProps) {
  return (
    <Labelled label={label}>
      <Select value={value} onChange={({ target }) => onPick(target.value)}>
        {children}
      </Select>
    </Labelled>
  );
}

type Fields = Omit<Ticket, 'body'>;
const without = (names: string[], name: string) => names.filter((one) => one !== name);

/** What the reporter may change, and with `choices` what staff may. Each control saves its own field at once. */
export function EditableDetails({ ticket, choices }: { ticket: Fields; choices?: Choices }) {
  const t = useTranslations('tickets');
  const { shown, change, error } = useInstant(shownIn(useEdits(), ticket));
  const save = (edit: TicketEditInput, expected: Partial<Fields>) =>
    change(expected, () => editTicketAction(ticket.number, edit));
  const set = (edit: TicketEditInput & Partial<Fields>) => save(edit, edit);
  const { labels, affectedVersions, fixedVersion, assigneeId } = shown;

  const toggle = (field: 'private' | 'locked' | 'hidden') => (
    <label className="col-span-full flex items-center gap-2">
      <input
        type="checkbox"
        checked={shown[field]}
        onChange={({ target }) => set({ [field]: target.checked })}
        className="size-4 shrink-0"
      />
      {t(`details.${field}`)}
    </label>
  );
  return (
    <>
      {error && (
        <div className="col-span-full">
          <Notice kind="error">{error}</Notice>
        </div>
      )}
      {choices && (
        <>
          <Picker
            label={t('fields.status')}
            value={shown.status}
            onPick={(status) => set({ status: status as Status })}
          >
            <StatusOptions />
          </Picker>
          <Picker
            label={t('fields.priority')}
            value={String(shown.priority ?? 'none')}
            onPick={(level) => set({ priority: level === 'none' ? null : Number(level) })}
          >
            <PriorityOptions />
          </Picker>
          <Picker
            label={t('fields.assignee')}
            value={assigneeId ?? ''}
            onPick={(id) => set({ assigneeId: id || null })}
          >
            <option value="">{t('details.nobody')}</option>
            {assigneeId && !choices.team.some(({ id }) => id === assigneeId) && (
              <option value={assigneeId}>{shown.assignee}</option>
            )}
            {choices.team.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Picker>
        </>
      )}
      <Picker label={t('fields.type')} value={shown.type} onPick={(type) => set({ type: type as TicketType })}>
        <TypeOptions />
      </Picker>
      <NameList
        label={t('fields.affectedVersions')}
        placeholder={t('details.addVersion')}
        names={affectedVersions}
        known={choices?.versions}
        maxLength={LONGEST_VERSION}
        onAdd={(name) => save({ addVersions: [name] }, { affectedVersions: [...affectedVersions, name] })}
        onRemove={(name) => save({ removeVersions: [name] }, { affectedVersions: without(affectedVersions, name) })}
      />
      {choices && (
        <>
          <NameList
            label={t('fields.fixedVersion')}
            placeholder={t('details.setVersion')}
            names={fixedVersion ? [fixedVersion] : []}
            known={choices.versions}
            maxLength={LONGEST_VERSION}
            onAdd={(name) => set({ fixedVersion: name })}
            onRemove={() => set({ fixedVersion: null })}
          />
          <NameList
            label={t('fields.labels')}
            placeholder={t('details.addLabel')}
            names={labels}
            known={choices.labels}
            maxLength={LONGEST_LABEL}
            onAdd={(name) => save({ addLabels: [name] }, { labels: [...labels, name] })}
            onRemove={(name) => save({ removeLabels: [name] }, { labels: without(labels, name) })}
          />
          <div className="flex min-w-0 flex-col gap-1">
            <label htmlFor="duplicate-of" className="text-xs font-medium text-muted">
              {t('fields.duplicateOf')}
            </label>
            {shown.duplicateOf ? (
              <Button onClick={() => save({ duplicateOf: null }, { duplicateOf: null, status: 'new' })}>
                {t('details.unmerge', { number: String(shown.duplicateOf) })}
              </Button>
            ) : (
              <Entry
                id="duplicate-of"
                placeholder="#"
                inputMode="numeric"
                pattern="\s*#?[1-9]\d{0,8}\s*"
                title={t('details.numberHint')}
                required
                onEnter={(number) => set({ duplicateOf: Number(number.replace('#', '')), status: 'duplicate' })}
              >
                <Button type="submit">{t('details.merge')}</Button>
              </Entry>
            )}
          </div>
        </>
      )}
      <div className="col-span-full space-y-2 border-t pt-3">
        {toggle('private')}
        {choices && toggle('locked')}
        {choices && toggle('hidden')}
      </div>
    </>
  );
}
