import { audit } from '@/accounts/audit';
import { OPERATOR } from '@/accounts/viewer';
import { database } from '@/platform/database/client';
import { messageOf } from '@/platform/refusal';
import type { Counts } from './contents';

/** The work is done by now, so a failure is only a warning. */
export async function recordInAuditLog(
  action: 'backup.made' | 'backup.restored',
  { files, documents }: Counts,
  warn: (message: string) => void,
): Promise<void> {
  try {
    await audit(database(), OPERATOR, action, { detail: { files, documents } });
  } catch (error) {
    warn(`This could not be noted in the audit log: ${messageOf(error)}`);
  }
}
