import type { FromWorker, Requests, ToWorker } from '@/circuit/player/protocol';

/** Pairs the worker's answers with what was asked. */
export class OpenRequests {
  private readonly waiting = new Map<number, { resolve(answer: unknown): void; reject(error: Error): void }>();
  private lastId = 0;

  constructor(private readonly post: (message: ToWorker) => void) {}

  open(name: keyof Requests, input: unknown): Promise<unknown> {
    const id = ++this.lastId;
    this.post({ type: 'ask', id, name, input });
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  settle({ id, answer, error }: Extract<FromWorker, { type: 'answer' }>): void {
    if (error === undefined) this.waiting.get(id)?.resolve(answer);
    else this.waiting.get(id)?.reject(new Error(error));
    this.waiting.delete(id);
  }
}
