// A beta's tickets: a few words are everywhere and most are rare, as in real reports, and one in eight has a stack trace.
import { seededBelow } from '@/bench/random';
import { STATUSES, type Status, type TicketType, TYPES } from '@/tracker/vocabulary';

const FILLERS = 'the a and to it is when I in of on that with after not but then this my if was for'.split(' ');
const GAME_WORDS = `wire board peg world server save game place load crash error screen undo clone grab inverter relay
  button display delayer socket buffer switch singer drum label mount panel chair key flag oracle latch cluster circuit
  simulation tick speed multiplayer join host mod install update version windows linux mac graphics shadow texture colour
  menu setting slider hotbar inventory rotate resize delete move select drag snap grid ghost outline camera jump fly
  sound volume note freeze lag stutter memory disconnect timeout password chat console command backup corrupt missing
  wrong stuck flicker invisible duplicate expected happens again always sometimes restart reproduce output input state
  signal power clock counter adder register decoder screenshot language keyboard mouse controller binding fullscreen
  resolution monitor driver steam workshop upload download subassembly thumbnail tutorial challenge sandbox terrain`.split(
  /\s+/,
);
const SYLLABLES = 'ba ce di fo gu ha je ki lo mu na pe ri so tu va we xi yo zu'.split(' ');
const RARE_WORDS = Array.from({ length: 8000 }, (_, index) => {
  const mixed = (index * 2731) % 8000;
  return `${[1, 20, 400].map((place) => SYLLABLES[Math.floor(mixed / place) % 20]).join('')}n`;
});
/** Most frequent first. */
export const VOCABULARY = [...FILLERS, ...GAME_WORDS, ...RARE_WORDS];

export const LABELS = 'building simulation multiplayer graphics audio saves mods interface performance input'.split(
  ' ',
);
export const PEOPLE = 'ada boris chen dara emil farah gus hana'.split(' ');

export interface GeneratedComment {
  author: number;
  body: string;
}

export interface GeneratedTicket {
  number: number;
  title: string;
  body: string;
  type: TicketType;
  status: Status;
  priority: number;
  /** Places in PEOPLE and LABELS. */
  author: number;
  labels: number[];
  createdAt: Date;
  comments: GeneratedComment[];
}

/** Three comments to a ticket. A longer run begins with the tickets of a shorter one. */
export function* generateTickets(count: number): Generator<GeneratedTicket> {
  const below = seededBelow(5);
  const pick = <Item>(items: readonly Item[]) => items[below(items.length)]!;
  // Zipf's law: the chance of a word falls with its rank.
  const word = (firstRank: number) =>
    VOCABULARY[Math.floor((firstRank + 3) * ((VOCABULARY.length + 3) / (firstRank + 3)) ** (below(1e6) / 1e6)) - 3] ??
    'the';
  const capital = (text: string) => text[0]!.toUpperCase() + text.slice(1);
  const several = (least: number, most: number, make: () => string) =>
    Array.from({ length: least + below(most - least + 1) }, make);
  const sentences = (most: number) =>
    several(1, most, () => `${capital(several(6, 16, () => word(0)).join(' '))}.`).join(' ');
  const name = () => several(2, 3, () => capital(pick(GAME_WORDS))).join('');
  const stack = () => several(3, 8, () => `  at LogicWorld.${name()}.${name()} ()`).join('\n');

  for (let number = 1; number <= count; number++) {
    const trace = below(8) === 0 ? `\n\n\`\`\`\nNullReferenceException\n${stack()}\n\`\`\`` : '';
    yield {
      number,
      title: capital(several(4, 9, () => word(12)).join(' ')),
      body: `${sentences(4)}\n\n${sentences(4)}\n\nSeen in 0.9${below(3)}.${below(4)}.${trace}`,
      type: pick(TYPES),
      status: pick(STATUSES),
      priority: below(6),
      author: below(PEOPLE.length),
      labels: [...new Set([below(LABELS.length), below(LABELS.length)])],
      createdAt: new Date(Date.UTC(2022, 0, 1) + number * 600_000),
      comments: Array.from({ length: [0, 1, 3, 8][number % 4]! }, () => ({
        author: below(PEOPLE.length),
        body: sentences(3),
      })),
    };
  }
}
