// Who sees what. Each rule is written once, as data, and read as a Prisma filter, as SQL and as a predicate.
import { maySeeTracker } from '@/accounts/site-access';
import { hasRole, type Member, type Viewer } from '@/accounts/viewer';
import { Prisma } from '@/platform/database/generated/client';
import { Refusal } from '@/platform/refusal';

export interface CommentAccess {
  private: boolean;
  hidden: boolean;
  authorId: string | null;
}

export interface TicketAccess extends CommentAccess {
  assigneeId: string | null;
}

/** Sees what a visitor would, were the tracker open. For what is passed on, and so must be the same for everyone. */
export const STRANGER: Member = { id: '', name: '', role: 'tester' };

/** Every row, none, or those that are not hidden and have one of these values. */
type Rule<Row> = boolean | { [Column in keyof Row]: [Column, Row[Column]] }[keyof Row][];

function commentRule(viewer: Viewer): Rule<CommentAccess> {
  if (hasRole(viewer, 'staff')) return true;
  if (!viewer) return maySeeTracker(viewer) && [['private', false]];
  return [
    ['private', false],
    ['authorId', viewer.id],
  ];
}

function ticketRule(viewer: Viewer): Rule<TicketAccess> {
  const rule = commentRule(viewer);
  return viewer && Array.isArray(rule) ? [...rule, ['assigneeId', viewer.id]] : rule;
}

function filterOf<Row>(rule: Rule<Row>) {
  if (rule === true) return {};
  // Prisma drops an empty OR that is nested, so "none" is said as a contradiction.
  if (rule === false) return { AND: [{ hidden: true }, { hidden: false }] };
  return { hidden: false, OR: rule.map(([column, value]) => ({ [column]: value })) };
}

function sqlOf<Row>(rule: Rule<Row>, alias: string): Prisma.Sql {
  if (!Array.isArray(rule)) return Prisma.raw(rule ? '1' : '0');
  const tests = rule.map(([column, value]) => {
    const name = Prisma.raw(`${alias}.${String(column)}`);
    return value === false ? Prisma.sql`${name} = 0` : Prisma.sql`${name} = ${value}`;
  });
  return Prisma.sql`(${Prisma.raw(alias)}.hidden = 0 AND (${Prisma.join(tests, ' OR ')}))`;
}

function passes<Row extends CommentAccess>(rule: Rule<Row>, row: Row): boolean {
  return Array.isArray(rule) ? !row.hidden && rule.some(([column, value]) => row[column] === value) : rule;
}

/** Every read of tickets goes through this filter, or through one of its two other forms. */
export const visibleTo = (viewer: Viewer): Prisma.TicketWhereInput => filterOf(ticketRule(viewer));
export const visibleSql = (viewer: Viewer, alias = 't') => sqlOf(ticketRule(viewer), alias);
export const maySee = (viewer: Viewer, ticket: TicketAccess) => passes(ticketRule(viewer), ticket);

/** Of the comments on a ticket that the viewer may see. */
export const commentsVisibleTo = (viewer: Viewer): Prisma.CommentWhereInput => filterOf(commentRule(viewer));
export const commentVisibleSql = (viewer: Viewer, alias = 'c') => sqlOf(commentRule(viewer), alias);
export const maySeeComment = (viewer: Viewer, comment: CommentAccess) => passes(commentRule(viewer), comment);

/** Hidden and missing tickets get the same answer. */
export const noSuchTicket = () => new Refusal('notFound', 'There is no such ticket.');

/** A number that may come straight from an address. */
export function ticketNumberOf(given: number | string): number {
  if (!/^\d{1,9}$/.test(String(given))) throw noSuchTicket();
  return Number(given);
}

/** The one ticket of that number, if the viewer may see it. */
export function visibleTicket(viewer: Viewer, number: number | string) {
  return { number: ticketNumberOf(number), AND: visibleTo(viewer) };
}
