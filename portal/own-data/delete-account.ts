import { z } from 'zod';
import { audit } from '@/accounts/audit';
import { keepMarks } from '@/accounts/ban-marks';
import { refuseBanned } from '@/accounts/bans';
import { confirmIdentity } from '@/accounts/confirm-identity';
import { personOfId } from '@/accounts/people';
import { email } from '@/accounts/schemas';
import { type Member, requireRole, type Viewer } from '@/accounts/viewer';
import { inTurn as inBoardsTurn } from '@/gallery/in-turn';
import * as instrumentFiles from '@/gallery/instruments/stored-files';
import * as boardFiles from '@/gallery/stored-files';
import { database } from '@/platform/database/client';
import type { Prisma } from '@/platform/database/generated/client';
import { wipeDeletedRows } from '@/platform/database/wipe';
import { parseInput } from '@/platform/parse-input';
import { fieldRefusal, Refusal } from '@/platform/refusal';
import * as attachmentFiles from '@/tracker/attachments/stored-files';
import { eraseAuthor } from '@/tracker/erase-author';
import { purgeErasedText } from '@/tracker/search/text-index';
import { writing } from '@/tracker/write';

const eraseText = z.boolean().default(false).describe('Also erases the text of their tickets and comments');

export const ownDeletion = z.strictObject({
  password: z.string().optional().describe('Needed if the account has one'),
  eraseText,
});
export const deletionByAdmin = z.strictObject({
  email: email.describe("The account's address, to confirm"),
  eraseText,
});

/** A banned admin cannot sign in, and so does not count. */
export async function isLastAdmin({ id, role }: Member, client: Prisma.TransactionClient = database()) {
  return role === 'admin' && (await client.user.count({ where: { role, bannedAt: null, id: { not: id } } })) === 0;
}

/** What names the account without a relation to it. */
async function deleteLooseRows(transaction: Prisma.TransactionClient, id: string, email: string): Promise<void> {
  await transaction.verification.deleteMany({ where: { value: id } });
  await transaction.storageQuota.deleteMany({ where: { holder: id } });
  await transaction.accountMail.deleteMany({ where: { about: email } });
  await transaction.$executeRaw`UPDATE Invitation SET note = '', email = nullif(email, ${email})
    WHERE email = ${email} OR instr(lower(note), ${email})`;
}

/** All records go in one transaction. Files that a crash then leaves behind are swept later. */
async function deleteAccount(actor: Member, id: string, erasesText: boolean): Promise<void> {
  const held = await writing(actor, new Date(), async ({ transaction }) => {
    const person = await transaction.user.findUnique({
      where: { id },
      include: { accounts: { where: { providerId: 'discord' } } },
    });
    if (!person) throw new Refusal('notFound', 'There is no such account.');
    if (actor.id === id) refuseBanned(person.banReason);
    if (await isLastAdmin(person, transaction)) {
      throw new Refusal('invalid', 'The last admin cannot be deleted. Make someone else an admin first.');
    }
    if (person.bannedAt)
      await keepMarks(transaction, { email: person.email, discordId: person.accounts[0]?.accountId });

    const owned = { ownerId: id };
    const files = {
      attachments: await eraseAuthor(transaction, person, erasesText),
      boards: await transaction.boardVersion.findMany({ where: { board: owned }, select: boardFiles.HASH_FIELDS }),
      instruments: await transaction.instrumentFile.findMany({ where: { upload: owned }, select: { hash: true } }),
    };
    // The schema restricts these two, so that nothing deletes an owner and leaves the files.
    await transaction.board.deleteMany({ where: owned });
    await transaction.instrumentUpload.deleteMany({ where: owned });
    await deleteLooseRows(transaction, id, person.email);
    await transaction.user.delete({ where: { id } });
    const detail = { role: person.role, eraseText: erasesText, banned: person.bannedAt !== null };
    await audit(transaction, actor, 'account.deleted', { personId: id, detail });
    return files;
  });
  await attachmentFiles.inTurn(() => attachmentFiles.releaseFiles(held.attachments));
  await inBoardsTurn(() => boardFiles.releaseFiles(held.boards));
  await instrumentFiles.inTurn(() => instrumentFiles.releaseFiles(held.instruments));
  if (erasesText) await purgeErasedText();
  await wipeDeletedRows();
}

export async function deleteOwnAccount(viewer: Viewer, headers: Headers, input: unknown): Promise<void> {
  const member = requireRole(viewer, 'tester');
  const given = parseInput(ownDeletion, input);
  await confirmIdentity(member, headers, given);
  await deleteAccount(member, member.id, given.eraseText);
}

export async function deletePerson(viewer: Viewer, id: string, input: unknown): Promise<void> {
  const admin = requireRole(viewer, 'admin');
  const person = await personOfId(admin, id);
  if (id === admin.id) throw new Refusal('forbidden', 'Delete your own account from your account page.');
  const given = parseInput(deletionByAdmin, input);
  if (given.email !== person.email) throw fieldRefusal('email', 'invalid', "email: is not this account's address.");
  await deleteAccount(admin, id, given.eraseText);
}
