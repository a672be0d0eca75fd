import { messageOf } from '@/circuit/message-of';
import { findChange } from '@/circuit/replay/find-change';
import { type BoardPrints, printOfStates, printsOf } from '@/circuit/replay/fingerprints';
import { readTrace } from '@/circuit/replay/read-trace';
import type { Timeline } from '@/circuit/replay/timeline';
import type { Work } from '@/circuit/replay/walk-spans';
import { findPeg } from '@/circuit/signals/peg-address';
import { SLICE_MS } from './playback';
import type { FromWorker, Requests, ToWorker } from './protocol';
import { ANSWERS, type Answers, type LoadedBoard } from './questions';

type InputOf<Name extends keyof Requests> = Parameters<Requests[Name]>[0];

interface Job {
  name: string;
  start(): Work<unknown>;
  work?: Work<unknown>;
  /** It begins again if the recording or the past changes under it. */
  edition?: number;
}

/** Answers the page's requests. Those that may need a replay are worked on in slices, in turns. */
export class Responder {
  private readonly jobs = new Map<number, Job>();
  /** The nets of each probe. */
  private rows: (number[] | undefined)[] = [];
  private prints: BoardPrints | undefined;

  constructor(
    private readonly loaded: LoadedBoard,
    private readonly timeline: Timeline,
    private readonly report: (message: FromWorker) => void,
    private readonly pack: Requests['pack'],
  ) {}

  ask({ id, name, input }: Extract<ToWorker, { type: 'ask' }>): void {
    const { timeline, loaded } = this;
    this.guard(id, () => {
      if (name === 'trace') {
        this.jobs.set(id, { name, start: () => readTrace(timeline, this.rows, input as InputOf<'trace'>) });
      } else if (name === 'change') {
        const { rows, tick, direction } = input as InputOf<'change'>;
        const nets = rows.flatMap((row) => this.rows[row] ?? []);
        this.drop((job) => job.name === name);
        this.jobs.set(id, { name, start: () => findChange(timeline, nets, tick, direction) });
      } else if (name === 'probe') this.answer(id, this.probe(input as InputOf<'probe'>));
      else if (name === 'prints') this.answer(id, this.findPrints());
      else if (name === 'pack') this.answer(id, this.pack(input as InputOf<'pack'>));
      else if (name === 'moment') this.answer(id, this.moment());
      else this.answer(id, (ANSWERS as Answers)[name]!(loaded, input as never));
    });
  }

  /** Works for about one slice. Says whether there is more to do. */
  advance(): boolean {
    const startMs = performance.now();
    for (const [id, job] of this.jobs) {
      if (performance.now() - startMs > SLICE_MS) break;
      this.jobs.delete(id);
      this.guard(id, () => {
        const edition = this.timeline.recording.edition + this.timeline.branch;
        const work = (job.edition === edition && job.work) || job.start();
        const { done, value } = work.next();
        if (done) this.answer(id, value);
        else this.jobs.set(id, { ...job, work, edition });
      });
    }
    return this.jobs.size > 0;
  }

  private probe(groups: InputOf<'probe'>): ReturnType<Requests['probe']> {
    this.drop(() => true);
    const rows = groups.map((pegs) => {
      const nets = pegs.flatMap((peg) => findPeg(this.loaded.board, peg)?.net ?? []);
      return nets.length === pegs.length ? nets : undefined;
    });
    this.rows = [];
    this.timeline.recording.probe(rows.flatMap((nets) => nets ?? []));
    this.rows = rows;
    return rows;
  }

  private findPrints(): BoardPrints {
    this.prints ??= printsOf(this.loaded.board);
    return this.prints;
  }

  private moment(): ReturnType<Requests['moment']> {
    const { moment, simulator } = this.timeline;
    return moment && { ...moment, statePrint: printOfStates(simulator.netStates()) };
  }

  private drop(isOutOfDate: (job: Job) => boolean): void {
    for (const [id, job] of this.jobs) if (isOutOfDate(job) && this.jobs.delete(id)) this.answer(id, undefined);
  }

  private answer(id: number, answer: unknown): void {
    this.report({ type: 'answer', id, answer });
  }

  /** A question that fails does not end the board's run. */
  private guard(id: number, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.report({ type: 'answer', id, error: messageOf(error) });
    }
  }
}
