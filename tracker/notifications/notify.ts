import type { Prisma } from '@/platform/database/generated/client';
import type { Activity } from './activity';

/** Call it last in the write's transaction. */
export async function notify(_transaction: Prisma.TransactionClient, _activity: Activity): Promise<void> {}
