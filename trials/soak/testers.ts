import { hash, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { saveOf } from '@/portal/backup/sample-data.fixture';

const PAGES = ['/', '/tickets', '/tickets?q=wires', '/boards', '/status', '/api/v1/tickets', '/api/v1/traffic'];

const pick = <T>(items: T[]) => items[Math.floor(Math.random() * items.length)] as T;
const sha256 = (bytes: Uint8Array | string) => hash('sha256', bytes);

/** People at work on a portal that may die at any moment. They remember what it acknowledged. */
export class Testers {
  readonly tickets = new Map<number, string>();
  readonly comments: { ticket: number; body: string }[] = [];
  readonly boards = new Map<string, string>();
  /** The hash of what each address must give. */
  readonly files = new Map<string, string>();
  readonly counts = { pages: 0, cutOff: 0 };
  /** Answers that a portal must never give, dying or not. */
  readonly failures: string[] = [];

  constructor(
    private readonly url: string,
    private readonly tokens: string[],
  ) {}

  /** Undefined if the portal died first, or is starting. */
  async send(path: string, body?: FormData | object, token = pick(this.tokens)): Promise<Buffer | undefined> {
    const isJson = body && !(body instanceof FormData);
    try {
      const response = await fetch(this.url + path, {
        method: body ? 'POST' : 'GET',
        headers: { Authorization: `Bearer ${token}`, ...(isJson && { 'Content-Type': 'application/json' }) },
        body: isJson ? JSON.stringify(body) : (body as FormData),
      });
      const answer = Buffer.from(await response.arrayBuffer());
      if (response.ok) return answer;
      if (response.status !== 503) this.failures.push(`${response.status} ${path} ${answer.subarray(0, 200)}`);
    } catch {
      this.counts.cutOff++;
    }
    await sleep(250);
    return undefined;
  }

  /** Sends it again with the same key until it is answered, as the forms do. */
  private async post(path: string, body: FormData | object, token = pick(this.tokens)) {
    for (const failures = this.failures.length; this.failures.length === failures; ) {
      const answer = await this.send(path, body, token);
      if (answer) return JSON.parse(answer.toString());
    }
    throw new Error(this.failures.at(-1));
  }

  async browse(): Promise<void> {
    const ticket = this.tickets.size > 0 ? [`/tickets/${pick([...this.tickets.keys()])}`] : [];
    const board = this.boards.size > 0 ? [`/boards/${pick([...this.boards.keys()])}`] : [];
    if (await this.send(pick([...PAGES, ...ticket, ...ticket, ...board]))) this.counts.pages++;
  }

  async file(): Promise<void> {
    const draftKey = randomUUID();
    const ticket = { title: `Wires vanish ${draftKey}`, body: 'After undo. '.repeat(40), type: 'bug', draftKey };
    this.tickets.set((await this.post('/api/v1/tickets', ticket)).number, ticket.title);
  }

  async comment(): Promise<void> {
    const [ticket, draftKey] = [pick([...this.tickets.keys()]), randomUUID()];
    await this.post(`/api/v1/tickets/${ticket}/comments`, { body: `Seen too ${draftKey}`, draftKey });
    this.comments.push({ ticket, body: `Seen too ${draftKey}` });
  }

  async attach(): Promise<void> {
    const [ticket, draftKey, token] = [pick([...this.tickets.keys()]), randomUUID(), pick(this.tokens)];
    const log = `Loaded board number ${this.files.size}\n`.repeat(2000);
    const form = new FormData();
    form.set('file', new File([log], 'Player.log'));
    const [{ id }] = (await this.post('/api/v1/attachments', form, token)).items;
    const comment = { body: `My log ${draftKey}`, draftKey, attachments: [id] };
    await this.post(`/api/v1/tickets/${ticket}/comments`, comment, token);
    this.comments.push({ ticket, body: `My log ${draftKey}` });
    this.files.set(`/api/v1/attachments/${id}/file`, sha256(log));
  }

  /** An upload has no key, so one that was cut off is not sent again. */
  async upload(): Promise<void> {
    const title = `Gate ${randomUUID()}`;
    const [form, save] = [new FormData(), saveOf(title)];
    form.set('file', save);
    form.set('title', title);
    form.set('visibility', 'public');
    const answer = await this.send('/api/v1/boards', form);
    if (!answer) return;
    const { id } = JSON.parse(answer.toString());
    this.boards.set(id, title);
    this.files.set(`/api/v1/boards/${id}/file`, sha256(Buffer.from(await save.arrayBuffer())));
  }

  /** The addresses that do not give what was uploaded. */
  async lostFiles(): Promise<string[]> {
    const lost: string[] = [];
    for (const [path, expected] of this.files) if (sha256((await this.send(path)) ?? '') !== expected) lost.push(path);
    return lost;
  }
}
