// What the links that let someone in, or act for them, have in common.
import { createHmac } from 'node:crypto';
import { DAY_MS } from '@/platform/days';
import { fieldRefusal } from '@/platform/refusal';
import { hashToken, secret } from '@/platform/secrets';

/** When a one-time link that is made now stops working. */
export const linkExpiry = () => new Date(Date.now() + 7 * DAY_MS);

export const usedLink = () => fieldRefusal('token', 'expired', 'This link has been used or has expired.');

type Purpose = 'invitation' | 'unsubscribe' | 'ban';

/** A token that can be made again at any time, and so is never stored. */
export function signedToken(purpose: Purpose, subject: string): string {
  return `${subject}.${createHmac('sha256', secret('links')).update(`${purpose} ${subject}`).digest('base64url')}`;
}

/** The subject of such a token, if it is ours. */
export function subjectOf(purpose: Purpose, token: string): string | undefined {
  const subject = token.slice(0, token.lastIndexOf('.'));
  // Hashed first, so that the time taken says nothing of how much was right.
  return hashToken(signedToken(purpose, subject)) === hashToken(token) ? subject : undefined;
}
