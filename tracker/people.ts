import { requireRole, type Viewer } from '@/accounts/viewer';
import { readRows } from '@/platform/database/reader';
import { mentionOf } from './link-syntax';
import { mayTriage } from './permissions';
import type { Person } from './schemas';

const MOST_SUGGESTIONS = 8;

const withMention = ({ id, name }: Omit<Person, 'mention'>) => ({ id, name, mention: mentionOf(name) });

/**
 * People to mention or assign, by the start of a word in their name, the team first. A tester is offered only the team
 * and those who have written in public, so the list of accounts cannot be read from it.
 */
export function suggestPeople(viewer: Viewer, typed: string): Person[] {
  const member = requireRole(viewer, 'tester');
  return readRows<Person>(
    `SELECT id, name FROM User u WHERE instr(lower(' ' || replace(name, '-', ' ')), lower(' ' || replace(?, '-', ' ')))
      AND (? OR role <> 'tester'
        OR EXISTS (SELECT 1 FROM Ticket WHERE authorId = u.id AND NOT private AND NOT hidden)
        OR EXISTS (SELECT 1 FROM Comment c JOIN Ticket t ON t.number = c.ticketNumber
          WHERE c.authorId = u.id AND NOT (c.private OR c.hidden OR t.private OR t.hidden)))
      ORDER BY role = 'tester', name COLLATE NOCASE LIMIT ${MOST_SUGGESTIONS}`,
    typed.replace(/^@?"?/, ''),
    Number(mayTriage(member)),
  ).map(withMention);
}

/** Staff and admins, to whom tickets are usually assigned. */
export function listTeam(viewer: Viewer): Person[] {
  requireRole(viewer, 'staff');
  return readRows<Person>("SELECT id, name FROM User WHERE role <> 'tester' ORDER BY name COLLATE NOCASE").map(
    withMention,
  );
}
