import { hashToken, secret } from '@/platform/secrets';
import { buckets, followers } from './format/collections';
import type { Destination } from './log-ingester';

const WRITE_EVERY_MS = 5000;
/** A file's time of change is coarse, and may come from another machine's clock. */
const CLOCK_SLACK_MS = 60_000;

/** How far a followed log is known to be stored. The next start goes by it, and so do the admin page and the doctor. */
export class FollowerRecord {
  /** Why the log cannot be opened. */
  problem?: string;
  private writtenAtMs = 0;

  private constructor(
    private readonly id: string,
    private readonly destination: Destination,
    /** Rotated copies that last changed before this are stored already, or from before the log was followed. */
    readonly copiesSinceMs: number,
  ) {}

  static open(file: string, destination: Destination, startedMs: number): Promise<FollowerRecord> {
    // Proxies on several machines have their logs at the same path.
    const _id = `${hashToken(secret('ingester')).slice(0, 10)} ${file}`;
    return destination.attempt(async () => {
      const latest = await (await buckets()).findOne({ file }, { sort: { to: -1 }, projection: { to: 1 } });
      const since = new Date(Math.min(latest?.to.getTime() ?? startedMs, startedMs));
      const record = await (await followers()).findOneAndUpdate(
        { _id },
        { $setOnInsert: { format: 1, file, caughtUpAt: new Date(startedMs) }, $min: { copiesSince: since } },
        { upsert: true, returnDocument: 'after' },
      );
      return new FollowerRecord(_id, destination, record!.copiesSince.getTime());
    });
  }

  /** Every line that was written before then is stored, whichever file it went to. */
  async noteCaughtUp(atMs: number): Promise<void> {
    if (Date.now() - this.writtenAtMs < WRITE_EVERY_MS) return;
    this.writtenAtMs = Date.now();
    const update = {
      $set: { caughtUpAt: new Date(atMs), problem: this.problem ?? null },
      ...(!this.problem && { $max: { copiesSince: new Date(atMs - CLOCK_SLACK_MS) } }),
    };
    await this.destination.attempt(async () => (await followers()).updateOne({ _id: this.id }, update));
  }
}
