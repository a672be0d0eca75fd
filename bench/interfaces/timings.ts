export interface Timing {
  /** Of each call, in order. */
  milliseconds: number[];
  /** Of the last answer, or for a command its peak memory. */
  bytes: number;
}

/** Calls that belong together. */
export type Story = (round: number) => Promise<unknown>;

/** A story that takes longer is told only twice. */
const LONG_MS = 3000;

/** What one size measured, by names such as `page /tickets`, `GET /api/v1/tickets` and `backplane board run`. */
export class Timings {
  readonly byName = new Map<string, Timing>();
  readonly failures = new Set<string>();
  private calls = 0;

  constructor(readonly isWanted: (name: string) => boolean) {}

  add(name: string, milliseconds: number, bytes: number): void {
    if (!this.isWanted(name)) return;
    this.calls++;
    this.byName.set(name, { milliseconds: [...(this.byName.get(name)?.milliseconds ?? []), milliseconds], bytes });
  }

  /** Runs each story once a round. One that fails is reported, and one that times nothing wanted is not told again. */
  async tell(stories: Story[], rounds: number): Promise<void> {
    const left = new Set(stories);
    for (let round = 0; round < rounds; round++) {
      for (const story of left) {
        const [before, startMs] = [this.calls, performance.now()];
        await story(round).catch((error: Error) => {
          this.failures.add(error.message);
          left.delete(story);
        });
        if (this.calls === before || (round > 0 && performance.now() - startMs > LONG_MS)) left.delete(story);
      }
    }
  }
}
