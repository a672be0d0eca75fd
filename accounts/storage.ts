// One quota for each account, over its boards, attachments and instruments together.

import { z } from 'zod';
import { dataFolder } from '@/platform/data-folder';
import { database } from '@/platform/database/client';
import type { Prisma } from '@/platform/database/generated/client';
import { readRows } from '@/platform/database/reader';
import { diskSpaceAt } from '@/platform/disk-space';
import { parseInput } from '@/platform/parse-input';
import { Refusal } from '@/platform/refusal';
import { GIGABYTE, MEGABYTE } from '@/platform/sizes';
import { turns } from '@/platform/turns';
import { audit } from './audit';
import { type Member, requireRole, type Viewer } from './viewer';

/** Admins count as staff. */
const DEFAULT_GIGABYTES = { tester: 16, staff: 100 };
/** Uploads stop here, so that tickets and traffic can still be written. */
const LEAST_FREE_BYTES = GIGABYTE / 2;

/** A number, or a form's text of one. */
const gigabytes = z
  .union([z.number(), z.string().trim().min(1).transform(Number)])
  .pipe(z.number().min(0).max(1_000_000));

export const defaultQuotasEdit = z.strictObject({ tester: gigabytes, staff: gigabytes }).partial();
export const quotaEdit = z.object({ gigabytes: gigabytes.or(z.literal(['', null])) });

export type DefaultQuotas = typeof DEFAULT_GIGABYTES;

/** In bytes. A file that was uploaded twice counts twice, although it is stored once. */
export interface Storage extends Member {
  /** With their data sets. */
  boards: number;
  attachments: number;
  instruments: number;
  usedBytes: number;
  quotaBytes: number;
  /** Whether the quota is the person's own, and not that of their role. */
  isOverridden: boolean;
}

type StorageRow = Omit<Storage, 'usedBytes' | 'quotaBytes' | 'isOverridden'> & { ownGigabytes: number | null };

const STORAGE_ROWS = `SELECT u.id, u.name, u.role,
  (SELECT total(v.fileBytes) FROM Board b JOIN BoardVersion v ON v.boardId = b.id WHERE b.ownerId = u.id)
    + (SELECT total(d.characters) FROM Board b JOIN DataSet d ON d.boardId = b.id WHERE b.ownerId = u.id) AS boards,
  (SELECT total(bytes) FROM Attachment WHERE uploaderId = u.id) AS attachments,
  (SELECT total(bytes) FROM InstrumentUpload WHERE ownerId = u.id) AS instruments,
  (SELECT gigabytes FROM StorageQuota WHERE holder = u.id) AS ownGigabytes
  FROM User u`;

function storedDefaults(): DefaultQuotas {
  const rows = readRows<{ holder: string; gigabytes: number }>(
    "SELECT holder, gigabytes FROM StorageQuota WHERE holder IN ('tester', 'staff')",
  );
  return { ...DEFAULT_GIGABYTES, ...Object.fromEntries(rows.map((row) => [row.holder, row.gigabytes])) };
}

function withQuota({ ownGigabytes, ...row }: StorageRow, defaults: DefaultQuotas): Storage {
  return {
    ...row,
    usedBytes: row.boards + row.attachments + row.instruments,
    quotaBytes: Math.floor((ownGigabytes ?? defaults[row.role === 'tester' ? 'tester' : 'staff']) * GIGABYTE),
    isOverridden: ownGigabytes !== null,
  };
}

function readStorage(userId: string): Storage {
  const [row] = readRows<StorageRow>(`${STORAGE_ROWS} WHERE u.id = ?`, userId);
  if (!row) throw new Refusal('notFound', 'There is no such account.');
  return withQuota(row, storedDefaults());
}

/** For the account's owner, and for admins. */
export async function storageOf(viewer: Viewer, userId: string): Promise<Storage> {
  requireRole(viewer, viewer?.id === userId ? 'tester' : 'admin');
  return readStorage(userId);
}

/** Everyone who stores something or has a quota of their own, largest first. */
export async function listStorage(viewer: Viewer): Promise<Storage[]> {
  requireRole(viewer, 'admin');
  const defaults = storedDefaults();
  return readRows<StorageRow>(STORAGE_ROWS)
    .map((row) => withQuota(row, defaults))
    .filter(({ usedBytes, isOverridden }) => usedBytes > 0 || isOverridden)
    .sort((a, b) => b.usedBytes - a.usedBytes);
}

/** In gigabytes. */
export async function defaultQuotas(viewer: Viewer): Promise<DefaultQuotas> {
  requireRole(viewer, 'admin');
  return storedDefaults();
}

const storeQuota = ({ storageQuota }: Prisma.TransactionClient, holder: string, gigabytes: number) =>
  storageQuota.upsert({ where: { holder }, create: { holder, gigabytes }, update: { gigabytes } });

/** A lower quota deletes nothing: an account that is over it cannot add more. */
export async function setDefaultQuotas(viewer: Viewer, input: unknown): Promise<DefaultQuotas> {
  const admin = requireRole(viewer, 'admin');
  const given = parseInput(defaultQuotasEdit, input);
  await database().$transaction(async (transaction) => {
    for (const [role, size] of Object.entries(given)) await storeQuota(transaction, role, size);
    await audit(transaction, admin, 'quota.changed', { detail: given });
  });
  return storedDefaults();
}

/** With no number, the person gets their role's quota again. */
export async function setQuota(viewer: Viewer, userId: string, input: unknown): Promise<Storage> {
  const admin = requireRole(viewer, 'admin');
  const given = parseInput(quotaEdit, input).gigabytes;
  const { id } = readStorage(userId);
  await database().$transaction(async (transaction) => {
    if (typeof given === 'number') await storeQuota(transaction, id, given);
    else await transaction.storageQuota.deleteMany({ where: { holder: id } });
    const detail = { gigabytes: given === '' ? null : given };
    await audit(transaction, admin, 'quota.changed', { personId: id, detail });
  });
  return readStorage(id);
}

const sizeText = (bytes: number) =>
  bytes < GIGABYTE ? `${+(bytes / MEGABYTE).toFixed(1)} MB` : `${+(bytes / GIGABYTE).toFixed(1)} GB`;

/** Refuses what would not fit. By itself it only spares work that is bound to fail: see `withinQuota`. */
export async function checkRoom(userId: string, addedBytes: number): Promise<void> {
  if (addedBytes <= 0) return;
  const { usedBytes, quotaBytes } = readStorage(userId);
  if (usedBytes + addedBytes > quotaBytes) {
    throw new Refusal(
      'tooLarge',
      `The account holds up to ${sizeText(quotaBytes)} of boards, attachments and instruments, and uses ${sizeText(usedBytes)}. Delete some to make room, or ask an admin for more.`,
    );
  }
  const { freeBytes } = await diskSpaceAt(dataFolder());
  if (freeBytes - addedBytes < LEAST_FREE_BYTES) {
    throw new Refusal('unavailable', "The portal's disk is nearly full, so it takes no files. Tell an admin.");
  }
}

/** Runs `record` if its bytes fit. An account's calls take turns, so parallel uploads cannot share the same room. */
export function withinQuota<T>(userId: string, addedBytes: number, record: () => Promise<T>): Promise<T> {
  return turns(`storage of ${userId}`)(() => checkRoom(userId, addedBytes).then(record));
}
