import { jsonTimeOf } from './json-line';
import { SLOT, type Step, TEXT_SHAPES } from './line-shapes';
import { type AccessLine, isPlausibleTime, present } from './logged-request';
import {
  ALONE_BYTES,
  AT,
  createKernel,
  INPUT_BYTES,
  MOST_RECORDS,
  MOST_TEXTS,
  RECORD_BYTES,
  STEP,
  STEP_BYTES,
} from './shape-kernel';
import { textTimeOf } from './text-line';

export const NEWLINE = 10;
const RECORD_WORDS = RECORD_BYTES / 4;
/** A record's texts, and those of the line after the last, which may have failed late. */
const MOST_TEXTS_A_SCAN = (MOST_RECORDS + 1) * Object.keys(SLOT).length;

/**
 * Runs the kernel over lines, and stands for one of them at a time. It makes a string only for a text that it has not
 * met lately, and nothing at all for a line. Its use is synchronous, so a process needs only one.
 */
export class ShapedLine implements AccessLine {
  startMs = 0;
  /** By id. A new array means that the ids have started over. */
  texts: string[] = [];
  private readonly kernel = createKernel();
  private readonly memory = Buffer.from(this.kernel.memory);
  private readonly words = new Int32Array(this.kernel.memory);
  private readonly floats = new Float64Array(this.kernel.memory);
  /** The address of each step, by the field that leads to it and its own fields. */
  private readonly steps = new Map<string, number>();
  private stepsEnd = AT.steps;
  /** The index in `words` of this line's record. */
  private record = 0;
  private scanStart = 0;
  private latestHour = { hour: -1, zone: -1, ms: 0 };

  constructor() {
    this.forgetTexts();
    this.forgetShapes();
  }

  /** When the memory for shapes is full, learning starts over. */
  learn(shapes: Step[][]): void {
    const bytes = shapes.flat().reduce((sum, { literal }) => sum + STEP_BYTES + literal.length + 3, 0);
    if (bytes > (AT.cache - AT.steps) / 2) return;
    if (this.stepsEnd + bytes > AT.cache) this.forgetShapes();
    for (const shape of shapes) shape.reduce((link, step) => this.stepAt(link, step) + STEP.next, AT.firstStep);
  }

  /** Takes whole lines, at most `INPUT_BYTES`, to which the offsets of `scan` and `end` then refer. */
  load(lines: Buffer): void {
    this.memory.set(lines, AT.input);
  }

  /** Gives the number of lines in a row, from `start` on, that can now be gone to. */
  scan(start: number, end: number): number {
    const { words } = this;
    const textsEnd = words[AT.textEnds / 4 + this.texts.length - 1]!;
    if (this.texts.length + MOST_TEXTS_A_SCAN > MOST_TEXTS || textsEnd + INPUT_BYTES + 16 > AT.input)
      this.forgetTexts();
    this.scanStart = start;
    this.kernel.scan(AT.input + start, AT.input + end);
    this.readNewTexts();
    return (words[AT.records / 4]! - AT.record) / RECORD_BYTES;
  }

  /** Goes to a line that is not part of the input, if it has a known shape. The latest scan's lines are then gone. */
  goToAlone(line: string): boolean {
    if (3 * line.length >= ALONE_BYTES) return false;
    const end = INPUT_BYTES + this.memory.write(line, AT.input + INPUT_BYTES) + 1;
    this.memory[AT.input + end - 1] = NEWLINE;
    return this.scan(INPUT_BYTES, end) === 1 && this.goTo(0) && this.end === end;
  }

  /** False if the line's time is not a usual one, so that it must be read in full. */
  goTo(line: number): boolean {
    this.record = AT.record / 4 + line * RECORD_WORDS;
    const hour = this.id(SLOT.hour);
    const zone = this.id(SLOT.zone);
    if (hour !== this.latestHour.hour || zone !== this.latestHour.zone) this.readHour(hour, zone);
    const minute = this.number(SLOT.minute);
    const second = this.number(SLOT.second);
    this.startMs = this.latestHour.ms + (minute * 60 + second) * 1000 + this.number(SLOT.millisecond);
    return minute < 60 && second < 60 && isPlausibleTime(this.startMs);
  }

  /** Equal ids mean equal texts. The empty one is 0. */
  id(slot: number): number {
    return this.words[this.record + 2 * slot]!;
  }

  /** The offset after its line break. */
  get end(): number {
    return this.words[this.record]! - AT.input;
  }
  get text(): string {
    const start = this.record === AT.record / 4 ? AT.input + this.scanStart : this.words[this.record - RECORD_WORDS];
    return this.memory.toString('latin1', start, AT.input + this.end).trimEnd();
  }
  get mark(): number {
    return this.words[this.record + 1]! >>> 0;
  }
  get client(): string {
    return this.field(SLOT.client);
  }
  get host(): string {
    return this.field(SLOT.host);
  }
  get router(): string {
    return this.field(SLOT.router);
  }
  get method(): string {
    return this.field(SLOT.method);
  }
  get referrer(): string {
    return this.field(SLOT.referrer);
  }
  get agent(): string {
    return this.field(SLOT.agent);
  }
  get target(): string {
    return this.texts[this.id(SLOT.target)]!;
  }
  get contentType(): string {
    return this.texts[this.id(SLOT.contentType)]!;
  }
  get status(): number {
    return this.number(SLOT.status) | 0;
  }
  get bytes(): number {
    return this.number(SLOT.bytes);
  }
  get durationMicros(): number {
    return Math.floor(this.number(SLOT.durationNanos) / 1000) + this.number(SLOT.durationMs) * 1000;
  }
  get isCommon(): boolean {
    return this.id(SLOT.unit) !== 0;
  }
  get isNumbered(): boolean {
    return this.isCommon || this.isJson;
  }

  /** Only JSON's shapes have a host, and they all do. */
  private get isJson(): boolean {
    return this.id(SLOT.host) !== 0;
  }

  private field(slot: number): string {
    return present(this.texts[this.id(slot)]);
  }

  private number(slot: number): number {
    return this.floats[(this.record >> 1) + slot]!;
  }

  private readHour(hourId: number, zoneId: number): void {
    const [hour, zone] = [this.texts[hourId]!, this.texts[zoneId]!];
    // Date.parse takes 24:00:00 but no later minute of that hour, so the hour is judged by its last second.
    const lastSecondMs = this.isJson ? jsonTimeOf(`${hour}:59:59${zone}`) : textTimeOf(`${hour}:59:59 ${zone}`);
    const ms = /^[Z+-]/.test(zone) ? lastSecondMs - 3_599_000 : Number.NaN;
    this.latestHour = { hour: hourId, zone: zoneId, ms };
  }

  private readNewTexts(): void {
    const { texts, words } = this;
    const [first, last] = [AT.textEnds / 4 + texts.length, AT.textEnds / 4 + words[AT.texts / 4]!];
    if (last < first) return;
    const start = words[first - 1]!;
    const all = this.memory.toString('latin1', start, words[last]);
    for (let at = first; at <= last; at++) {
      const text = all.slice(words[at - 1]! - start, words[at]! - start);
      // Only a JSON string can have a backslash, and the kernel has checked its escapes.
      texts.push(text.includes('\\') ? JSON.parse(`"${text}"`) : text);
    }
  }

  private forgetShapes(): void {
    this.steps.clear();
    this.stepsEnd = AT.steps;
    this.words[AT.firstStep / 4] = 0;
    this.learn(TEXT_SHAPES);
  }

  private forgetTexts(): void {
    this.texts = [''];
    this.latestHour.hour = -1;
    this.memory.fill(0, AT.cache, AT.textEnds);
    this.words[AT.texts / 4] = 0;
    this.words[AT.textEnds / 4] = AT.textBytes;
  }

  /** The address of that step among those that the field at `link` leads to. It is added if it is new. */
  private stepAt(link: number, step: Step): number {
    const key = `${link} ${JSON.stringify(step)}`;
    const known = this.steps.get(key);
    if (known) return known;
    const { words } = this;
    const address = this.stepsEnd;
    const literal = address + STEP_BYTES;
    const literalBytes = this.memory.write(step.literal, literal, 'latin1');
    const fields = { ...step, literal, literalBytes, slot: step.slot * 8, next: 0, alternative: 0, latest: 0 };
    for (const [name, offset] of Object.entries(STEP))
      words[(address + offset) / 4] = fields[name as keyof typeof STEP];
    this.stepsEnd = literal + Math.ceil(literalBytes / 4) * 4;
    // Longer literals are tried first: a short one could match the start of a long one, and lead nowhere.
    let last = link;
    while (words[last / 4] && words[(words[last / 4]! + STEP.literalBytes) / 4]! >= literalBytes)
      last = words[last / 4]! + STEP.alternative;
    words[(address + STEP.alternative) / 4] = words[last / 4]!;
    words[last / 4] = address;
    this.steps.set(key, address);
    return address;
  }
}
