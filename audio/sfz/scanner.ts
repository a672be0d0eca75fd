import { type InstrumentFolder, resolvePath } from './paths';
import { describeWarning, type Place, type Warnings } from './warnings';

export interface Listener {
  header(name: string, place: Place): void;
  opcode(name: string, value: string, place: Place): void;
}

const MAX_INCLUDE_DEPTH = 32;
const MAX_INCLUDES = 200_000;
const MAX_CHARACTERS = 64 * 2 ** 20;
const MAX_VALUE_LENGTH = 4096;
const MAX_VARIABLE_LENGTH = 128;

// One left-to-right pass, so a banner of two slashes and a row of stars is a line comment and opens no block.
const TOKEN = new RegExp(
  [
    /\s+|\/\/[^\r\n]*|\/\*[\s\S]*?(?:\*\/|$)/,
    /<(\w+)>/,
    /#include[ \t]*"([^"\r\n]*)"/,
    /#define[ \t]+(\$\w+)[ \t]*/,
    /([\w$]+)[ \t]*=/,
    /(\S[^\s</]*)/,
  ]
    .map((pattern) => pattern.source)
    .join('|'),
  'y',
);
const VALUE_END = /[\r\n]|\/[/*]|<\w+>|#(?:include[ \t]*"|define[ \t])|\s[\w$]+[ \t]*=|$/g;

/** Turns SFZ text into headers and opcodes, with comments dropped, includes pasted and variables replaced. */
export class Scanner {
  private readonly variables = new Map<string, string>();
  private readonly texts = new Map<string, string | undefined>();
  private readonly openFiles: string[] = [];
  private characters = 0;
  private includes = 0;

  constructor(
    private readonly folder: InstrumentFolder,
    private readonly rootFile: string,
    private readonly listener: Listener,
    private readonly warnings: Warnings,
  ) {}

  async run(): Promise<void> {
    const text = await this.readText(this.rootFile);
    if (text === undefined) throw new Error(`${this.rootFile} was not found.`);
    if (text.includes('\0'))
      throw new Error(`${this.rootFile.split('/').at(-1)} is not an SFZ file: it is not UTF-8 text.`);
    await this.scan(this.rootFile, text);
  }

  private async readText(file: string): Promise<string | undefined> {
    if (!this.texts.has(file)) {
      const bytes = await this.folder.read(file);
      if (bytes && bytes.length > MAX_CHARACTERS) refuseSize({ file, line: 1 });
      this.texts.set(file, bytes && new TextDecoder().decode(bytes));
    }
    return this.texts.get(file);
  }

  private async scan(file: string, text: string): Promise<void> {
    this.openFiles.push(file);
    let place = { file, line: 1 };
    this.spend(text.length, place);
    for (let at = 0; at < text.length; ) {
      TOKEN.lastIndex = at;
      const [token, header, included, variable, opcode, stray] = TOKEN.exec(text)!;
      at += token.length;
      if (opcode || variable) {
        VALUE_END.lastIndex = at;
        const end = VALUE_END.exec(text)!.index;
        const value = this.expand(text.slice(at, end).trim(), place);
        at = end;
        if (variable) this.variables.set(variable, value);
        else this.listener.opcode(this.expand(opcode!, place).toLowerCase(), value, place);
      } else if (header) this.listener.header(header.toLowerCase(), place);
      else if (included !== undefined) await this.include(this.expand(included, place), place);
      else if (stray) this.warnings.add(place, 'text that is neither a header nor an opcode is ignored');
      else if (token !== ' ') {
        if (/^\/\*/.test(token) && !token.endsWith('*/')) this.warnings.add(place, 'this comment is never closed');
        place = { file, line: place.line + (token.match(/\r\n?|\n/g)?.length ?? 0) };
      }
    }
    this.openFiles.pop();
  }

  private async include(written: string, place: Place): Promise<void> {
    if (++this.includes > MAX_INCLUDES) refuse(place, `more than ${MAX_INCLUDES} includes`);
    if (this.openFiles.length > MAX_INCLUDE_DEPTH) refuse(place, `includes nest more than ${MAX_INCLUDE_DEPTH} deep`);
    const file = resolvePath(this.rootFile, written);
    if (file === undefined) return this.warnings.add(place, `include "${written}" is outside the instrument's folder`);
    if (this.openFiles.includes(file)) return this.warnings.add(place, `"${written}" includes itself`);
    const text = await this.readText(file);
    if (text === undefined) return this.warnings.add(place, `include "${written}" was not found`);
    await this.scan(file, text);
  }

  private expand(text: string, place: Place): string {
    this.checkLength(text, place);
    if (!text.includes('$')) return text;
    const expanded = text.replace(/\$\w+/g, (word) => this.replaceVariable(word, place));
    this.checkLength(expanded, place);
    this.spend(expanded.length, place);
    return expanded;
  }

  /** A variable may run into the text after it (`$KEY_soft.wav`). As in sfizz, the shortest defined name wins. */
  private replaceVariable(word: string, place: Place): string {
    for (let length = 2; length <= Math.min(word.length, MAX_VARIABLE_LENGTH); length++) {
      const name = word.slice(0, length);
      const value = this.variables.get(name);
      if (value === undefined) continue;
      if (name !== word && this.variables.has(word)) {
        this.warnings.add(place, `${word} is read as ${name} followed by text, since both are defined`);
      }
      return value + word.slice(length);
    }
    this.warnings.add(place, `${word} is not defined`);
    return word;
  }

  private checkLength(text: string, place: Place): void {
    if (text.length > MAX_VALUE_LENGTH) refuse(place, `a name or value is longer than ${MAX_VALUE_LENGTH} characters`);
  }

  private spend(characters: number, place: Place): void {
    this.characters += characters;
    if (this.characters > MAX_CHARACTERS) refuseSize(place);
  }
}

/** Ends parsing: the instrument is past a limit. */
export function refuse(place: Place, message: string): never {
  throw new Error(describeWarning({ ...place, message }));
}

function refuseSize(place: Place): never {
  refuse(place, `the instrument's text is larger than ${MAX_CHARACTERS / 2 ** 20} MB with its includes`);
}
