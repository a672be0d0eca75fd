import { createHash } from 'node:crypto';
import { frameOf } from './stack-frame';

/** Part of every fingerprint. Raise it with any change that gives a known crash another one. */
const ALGORITHM = 1;
const KEY_FRAMES = 3;
const MOST_FRAMES = 100;
const MOST_MESSAGE_LINES = 6;
const LONGEST_LINE = 2000;
const LONGEST_MESSAGE = 300;
const MOST_CRASHES_A_TEXT = 20;

export interface Crash {
  fingerprint: string;
  /** The innermost exception's type without its namespace, or a compiler's error code. */
  exception: string;
  message: string;
  /** The frames that identify it, one to a line. */
  frames: string;
  repeats: number;
}

const EXCEPTION =
  /(?<![\w.])(?:\w{1,80}[.+]){0,10}(\w{0,80}Exception)(?:`\d\S{0,200}?)?(?: \(\w{1,12}\))?(?:: ?|\s{0,9}$)/g;
const COMPILE_ERROR = /\(\d{1,7},\d{1,5}\): error (CS\d{4}): (.*)/;
const FAILED_MOD = /\bmod:? ["']?(?!compil|fail)([\w.-]{1,80}\w)/i;
const RUNTIME = /^(?:System|Microsoft|Mono|MonoMod|HarmonyLib|Unity\w*|TMPro)\./;
const HARMLESS_CALL = /^UnityEngine\.Debug\.Log(?:Warning)?(?:Format)?$/;

interface Stack {
  exception: string;
  message: string;
  methods: string[];
  isInner: boolean;
  isWarning: boolean;
  /** Whether it has frames of the exception's own, which those of the call that logged it may follow. */
  isThrown: boolean;
  /** Later frames are an outer exception's or a logger's. */
  isComplete: boolean;
  messageLines: number;
}

function stackOpenedBy(line: string): Stack | undefined {
  if (!line.includes('Exception')) return undefined;
  const arrow = line.lastIndexOf('--->');
  const innermost = line.slice(Math.max(0, arrow));
  const named = [...innermost.matchAll(EXCEPTION)];
  // In "Unhandled Exception: System.IO.IOException: …" the first is only a word.
  const found = named.find(([whole]) => !whole.startsWith('Exception')) ?? named[0];
  if (!found?.[1]) return undefined;
  return {
    exception: found[1],
    message: innermost.slice(found.index + found[0].length).trim(),
    methods: [],
    isInner: arrow >= 0,
    isWarning: /\bWARN(?:ING)?\b|[[|] ?[Ww]arn(?:ing)? ?[\]|]|^warn:/.test(line.slice(0, line.indexOf('Exception'))),
    isThrown: false,
    isComplete: line.includes('Rethrow as '),
    messageLines: 0,
  };
}

/** Reads a text line by line. An exception's line opens a stack, and the first line that is not part of it closes it. */
class CrashFinder {
  private readonly crashes = new Map<string, Crash>();
  private stack?: Stack;
  /** The two lines before, of which one names the mod that did not compile. */
  private earlier = '';
  private previous = '';

  read(line: string): void {
    if (!line.trim()) return;
    if (!this.readCompileError(line)) this.readStackLine(line);
    [this.earlier, this.previous] = [this.previous, line];
  }

  finish(): Crash[] {
    this.close();
    return [...this.crashes.values()];
  }

  /** The first error stands for its list, since the rest mostly follow from it. */
  private readCompileError(line: string): boolean {
    const [, code, message = ''] = (line.includes('error CS') && COMPILE_ERROR.exec(line)) || [];
    if (!code) return false;
    if (this.previous.includes('error CS')) return true;
    this.close();
    const mod = FAILED_MOD.exec(`${this.previous} ${this.earlier}`)?.[1] ?? '';
    // The message is translated, and the names that it quotes are not.
    this.count(code, message.trim(), mod, message.match(/(?<=['"])[\w.<>]+(?=['"])/g)?.join());
    return true;
  }

  private readStackLine(line: string): void {
    const { stack } = this;
    const opened = stackOpenedBy(line);
    const frame = stack && !opened ? frameOf(line) : undefined;
    if (opened) {
      if (opened.isInner && stack?.methods.length === 0) opened.isWarning ||= stack.isWarning;
      this.close();
      this.stack = opened;
    } else if (!stack) return;
    else if (frame) {
      stack.isWarning ||= HARMLESS_CALL.test(frame.method);
      // After other lines, a log call belongs to the last of them and not to the exception.
      stack.isComplete ||= frame.isLogCall && (stack.isThrown || stack.messageLines > 0);
      stack.isThrown ||= !frame.isLogCall;
      if (!stack.isComplete && stack.methods.length < MOST_FRAMES) stack.methods.push(frame.method);
    } else if (/(?:^|\s)--- .* ---\s*$/.test(line.slice(-200))) {
      stack.isComplete ||= stack.isInner && stack.methods.length > 0 && !line.includes('previous location');
    } else if (stack.methods.length > 0 || ++stack.messageLines > MOST_MESSAGE_LINES) this.close();
  }

  private close(): void {
    const { stack } = this;
    this.stack = undefined;
    if (!stack || stack.isWarning) return;
    const methods = [...new Set(stack.methods)].filter(Boolean);
    const own = methods.filter((method) => !RUNTIME.test(method));
    const frames = (own.length > 0 ? own : methods).slice(0, KEY_FRAMES);
    if (frames.length > 0) this.count(stack.exception, stack.message, frames.join('\n'));
  }

  private count(exception: string, message: string, frames: string, detail = ''): void {
    const key = [exception, frames, detail].join('\n');
    const known = this.crashes.get(key);
    if (known) known.repeats++;
    else if (this.crashes.size < MOST_CRASHES_A_TEXT) {
      const fingerprint = `${ALGORITHM}-${createHash('sha256').update(key).digest('hex').slice(0, 16)}`;
      const shown = message.slice(0, LONGEST_MESSAGE).toWellFormed();
      this.crashes.set(key, { fingerprint, exception, message: shown, frames, repeats: 1 });
    }
  }
}

function* linesOf(text: string): Generator<string> {
  for (const [line] of text.matchAll(/[^\r\n]+/g)) yield line.slice(0, LONGEST_LINE);
}

/** The distinct crashes in a text or a log, in the order of their first appearance. */
export function findCrashes(text: string): Crash[] {
  const finder = new CrashFinder();
  for (const line of linesOf(text)) finder.read(line);
  return finder.finish();
}
