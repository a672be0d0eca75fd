import type { Db } from 'mongodb';
import { Refusal } from '@/platform/refusal';

/** Raised whenever an index or view is added or changed, or an older version would misread a collection. */
export const MONGO_LAYOUT = 2;

export async function refuseNewerLayout(db: Db): Promise<void> {
  const stored = await db.collection<{ _id: string; value: string }>('keys').findOne({ _id: 'layout' });
  const layout = Number.parseInt(stored?.value ?? '0', 10);
  if (layout > MONGO_LAYOUT) {
    throw new Refusal(
      'conflict',
      `The traffic in MongoDB was stored by a newer Backplane (layout ${layout}). Run that version.`,
    );
  }
}
