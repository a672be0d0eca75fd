import { curveThrough, standardCurves } from './curves';
import { parseNoteName } from './note-names';
import { clamp, OPCODE_ROWS, OPCODES, type Opcode, SILENT_OPCODES, SLOT, SLOT_BY_NAME } from './opcodes';
import { type InstrumentFolder, resolvePath } from './paths';
import { CONTROLLER_COUNT, type Instrument, isGenerator } from './region';
import { RegionDraft } from './region-draft';
import { type Listener, refuse, Scanner } from './scanner';
import { type Place, type Warning, Warnings } from './warnings';

export interface ParsedInstrument extends Instrument {
  /** Opcodes that the file uses and that have no effect here, with `N` for their numbers. */
  unsupported: string[];
  warnings: Warning[];
}

const MAX_REGIONS = 200_000;
const MAX_CURVE_INDEX = 255;
const LEVELS = ['global', 'master', 'group', 'region'];
const REGION_LEVEL = LEVELS.indexOf('region');

/** Reads an instrument's text. Faults become warnings and the rest is kept; only a limit or a missing file throws. */
export async function parseSfz(folder: InstrumentFolder, file: string): Promise<ParsedInstrument> {
  const warnings = new Warnings();
  const parser = new Parser(file, warnings);
  await new Scanner(folder, file, parser, warnings).run();
  parser.closeHeader();
  return { ...parser.instrument, unsupported: [...parser.unsupported].sort(), warnings: warnings.list() };
}

/** 128 to 160 stand for pitch bend, aftertouch, velocity and the like, which we do not feed in as controllers. */
const isController = (number: number) => number < 128 || (number > 160 && number < CONTROLLER_COUNT);

class Parser implements Listener {
  readonly instrument: Instrument = { regions: [], curves: standardCurves(), controllers: new Map() };
  readonly unsupported = new Set<string>();
  /** The open draft of each level; a level that the file skips is a hole. */
  private readonly drafts: (RegionDraft | undefined)[] = [];
  private headerName = '';
  private headerCount = 0;
  private defaultPath = '';
  private noteOffset = 0;
  private octaveOffset = 0;
  private curve = { index: 0, points: new Map<number, number>() };
  // The opcode being read.
  private name = '';
  private text = '';
  private place: Place = { file: '', line: 0 };

  constructor(
    private readonly rootFile: string,
    private readonly warnings: Warnings,
  ) {}

  header(name: string, place: Place): void {
    this.closeHeader();
    this.headerName = name;
    const level = LEVELS.indexOf(name);
    if (level >= 0) {
      this.drafts.length = level;
      this.drafts.push(new RegionDraft(place, ++this.headerCount, this.drafts.findLast(Boolean)));
    } else if (name === 'curve') this.curve = { index: this.instrument.curves.length, points: new Map() };
    else if (name !== 'control') this.warnings.add(place, `<${name}> is not supported`);
  }

  closeHeader(): void {
    const { regions, curves } = this.instrument;
    if (this.headerName === 'curve' && this.curve.index <= MAX_CURVE_INDEX) {
      curves[this.curve.index] = curveThrough(this.curve.points);
    }
    if (this.headerName !== 'region') return;
    const draft = this.drafts[REGION_LEVEL]!;
    if (regions.length === MAX_REGIONS) refuse(draft.place, `more than ${MAX_REGIONS} regions`);
    if (!draft.sample) this.warnings.add(draft.place, 'this region has no sample');
    regions.push(draft.finish());
  }

  opcode(name: string, text: string, place: Place): void {
    this.name = name;
    this.text = text;
    this.place = place;
    if (this.headerName === '') this.warn(`${name} comes before any header and is ignored`);
    else if (!this.readOpcode() && !SILENT_OPCODES.test(name)) this.reportUnsupported();
  }

  private reportUnsupported(): void {
    const family = this.name.replace(/(?<!\d|vel)\d+/g, 'N');
    if (!this.unsupported.has(family)) this.warn(`${this.name} is not supported`);
    this.unsupported.add(family);
  }

  /** This and the readers below say whether they know the opcode. */
  private readOpcode(): boolean {
    if (this.headerName === 'control') return this.readControl();
    if (this.headerName === 'curve') return this.readCurve();
    if (!LEVELS.includes(this.headerName)) return false;
    const draft = this.drafts.at(-1)!;
    return this.readPlain(draft) || this.readNumbered(draft);
  }

  private readControl(): boolean {
    const [, highResolution, controller] = /^set_(hd|real)?cc(\d+)$/.exec(this.name) ?? [];
    if (controller && isController(Number(controller))) {
      const max = highResolution ? 1 : 127;
      this.withNumber(0, max, (value) => this.instrument.controllers.set(Number(controller), value / max));
    } else if (this.name === 'default_path') this.defaultPath = this.text;
    else if (this.name === 'note_offset') this.withNumber(-127, 127, (value) => (this.noteOffset = value));
    else if (this.name === 'octave_offset') this.withNumber(-10, 10, (value) => (this.octaveOffset = value));
    else return false;
    return true;
  }

  private readCurve(): boolean {
    const x = Number(/^v(\d+)$/.exec(this.name)?.[1]);
    if (x < 128) this.withNumber(-1000, 1000, (y) => this.curve.points.set(x, y));
    else if (this.name === 'curve_index') this.withCurveIndex((index) => (this.curve.index = index));
    else return false;
    return true;
  }

  private readPlain(draft: RegionDraft): boolean {
    const slot = SLOT_BY_NAME.get(this.name);
    if (slot !== undefined) this.withValue(OPCODE_ROWS[slot]!, (value) => draft.set(slot, value));
    else if (this.name === 'sample') draft.sample = { path: this.samplePath(), place: this.place };
    else if (this.name === 'key') {
      this.withValue(OPCODES.lokey, (key) => {
        for (const each of [SLOT.lokey, SLOT.hikey, SLOT.pitch_keycenter]) draft.set(each, key);
      });
    } else return false;
    return true;
  }

  private readNumbered(draft: RegionDraft): boolean {
    const [, stem = '', digits] = /^(\D+)(\d+)$/.exec(this.name) ?? [];
    const number = Number(digits);
    if (!isController(number)) return false;
    if (stem === 'amp_velcurve_' && number < 128) this.withNumber(0, 1, (gain) => draft.setVelocityPoint(number, gain));
    else if (stem === 'locc') this.withNumber(0, 127, (low) => draft.limitController(number, { low }));
    else if (stem === 'hicc') this.withNumber(0, 127, (high) => draft.limitController(number, { high }));
    else return this.readModulation(draft, stem, number);
    return true;
  }

  private readModulation(draft: RegionDraft, stem: string, controller: number): boolean {
    const [, target = '', kind] = /^(\w+?)_?(on|curve)?cc$/.exec(stem) ?? [];
    const slot = SLOT_BY_NAME.get(target);
    if (slot === undefined || !OPCODE_ROWS[slot]!.controllable) return false;
    const { min, max } = OPCODE_ROWS[slot]!;
    if (kind === 'curve') this.withCurveIndex((curve) => draft.modulate(slot, controller, { curve }));
    else this.withNumber(min - max, max - min, (depth) => draft.modulate(slot, controller, { depth }));
    return true;
  }

  private samplePath(): string | undefined {
    if (isGenerator(this.text)) return this.text.toLowerCase();
    const written = this.defaultPath + this.text;
    const path = resolvePath(this.rootFile, written);
    if (path === undefined) this.warn(`sample "${written}" is outside the instrument's folder`);
    return path;
  }

  private withValue(row: Opcode, use: (value: number) => void): void {
    if (row.words) {
      const position = row.words.indexOf(this.text.toLowerCase());
      if (position >= 0) use(position);
      else this.warn(`${this.name}=${this.text} is ignored: it takes ${row.words.join(', ')}`);
    } else if (row.isKey) {
      // -1 means "no key", wherever the keyboard is moved.
      const moveKey = (key: number) =>
        use(key < 0 ? -1 : clamp(Math.round(key + this.noteOffset + 12 * this.octaveOffset), row.min, row.max));
      const named = parseNoteName(this.text);
      if (named === undefined) this.withNumber(row.min, row.max, moveKey);
      else moveKey(named);
    } else this.withNumber(row.min, row.max, use);
  }

  private withCurveIndex(use: (index: number) => void): void {
    this.withNumber(0, MAX_CURVE_INDEX, (index) => use(Math.round(index)));
  }

  private withNumber(min: number, max: number, use: (value: number) => void): void {
    const written = Number.parseFloat(this.text);
    if (Number.isNaN(written)) this.warn(`${this.name}=${this.text} is ignored: it is not a number`);
    else {
      const value = clamp(written, min, max);
      if (value !== Number(this.text)) this.warn(`${this.name}=${this.text} is read as ${value}`);
      use(value);
    }
  }

  private warn(message: string): void {
    this.warnings.add(this.place, message);
  }
}
