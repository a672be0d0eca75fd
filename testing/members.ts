import { randomUUID } from 'node:crypto';
import { addPerson } from '@/accounts/people';
import { OPERATOR } from '@/accounts/viewer';

/** A new account in the test's data folder. */
export function addMember(role: string) {
  return addPerson(OPERATOR, { email: `${role}-${randomUUID().slice(0, 8)}@example.com`, role });
}
