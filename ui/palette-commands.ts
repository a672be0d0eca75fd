// What a page offers in the command palette. Nothing here loads the palette itself.
import { type ReactNode, useEffect, useRef } from 'react';

export interface Command {
  /** Unique in its list. */
  id: string;
  label: string;
  /** The heading that it stands under. */
  group?: string;
  /** More words that find it. */
  keywords?: string;
  /** At the end of its line: its key, its present value or its state. */
  detail?: ReactNode;
  /** Typed with a space after it, this leads straight to the argument, as in a console: `speed 100`. */
  word?: string;
  /** Choosing the command asks for this. The answers are commands, which may ask for a further argument. */
  argument?: Argument;
  /** With an argument as well, this is what it does without one: `step` beside `step 10`. */
  run?(): void;
  /** Choosing it only makes this the typed text, to go on from. */
  completion?: string;
}

export interface Argument {
  placeholder: string;
  /** Says what to type, when nothing answers what is. */
  expected?: string;
  /** The answers to what is typed, best first. `matching` narrows a fixed list; a free value is made from `typed`. */
  suggest(typed: string): Command[];
  /** Answers that take a request. They stand under the others. */
  search?(typed: string, signal: AbortSignal): Promise<Command[]>;
}

const sources = new Set<() => Command[]>();

/** Offers commands for as long as the component is mounted. `list` is called only while the palette is open. */
export function useCommands(list: () => Command[]): void {
  const latest = useRef(list);
  useEffect(() => {
    latest.current = list;
  });
  useEffect(() => {
    const source = () => latest.current();
    sources.add(source);
    return () => void sources.delete(source);
  }, []);
}

export const pageCommands = () => [...sources].flatMap((list) => list());

const plain = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/\p{M}|['’]/gu, '')
    .toLowerCase();

/** Those that hold every typed word: first the one named so, then those that begin so. */
export function matching(commands: Command[], typed: string): Command[] {
  const wanted = plain(typed).trim();
  const words = wanted.split(/\s+/);
  const closeness = ({ label, word }: Command) =>
    Number(plain(label) === wanted || word === wanted) + Number(plain(label).startsWith(wanted));
  return commands
    .filter(({ label, keywords = '', word = '' }) => {
      const text = plain(`${label} ${keywords} ${word}`);
      return words.every((part) => text.includes(part));
    })
    .sort((a, b) => closeness(b) - closeness(a));
}
