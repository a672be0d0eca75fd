import { isController } from './controller-numbers';
import { curveThrough, standardCurves } from './curves';
import { MAX_CURVE_INDEX, OpcodeText } from './opcode-text';
import { SILENT_OPCODES } from './opcodes';
import { type InstrumentFolder, resolvePath } from './paths';
import { type Instrument, isGenerator } from './region';
import { RegionDraft } from './region-draft';
import { readRegionOpcode } from './region-opcodes';
import { type Listener, refuse, Scanner } from './scanner';
import { type Place, type Warning, Warnings } from './warnings';

export interface ParsedInstrument extends Instrument {
  /** Opcodes that the file uses and that have no effect here, with `N` for their numbers. */
  unsupported: string[];
  warnings: Warning[];
}

const MAX_REGIONS = 200_000;
/** About 400 MB, which only modulators on a great many regions can reach. */
const MAX_TOTAL_VALUES = 50e6;
const SILENT = new RegExp(`^(${SILENT_OPCODES.join('|').replaceAll('*', '\\w+')})$`);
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
  private totalValues = 0;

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
    this.totalValues += regions.at(-1)!.values.length;
    if (this.totalValues > MAX_TOTAL_VALUES)
      refuse(draft.place, 'the regions have more than 50 million settings in all');
  }

  opcode(name: string, text: string, place: Place): void {
    const opcode = new OpcodeText(name, text, place, this.warnings, this.noteOffset + 12 * this.octaveOffset);
    if (this.headerName === '') opcode.warn(`${name} comes before any header and is ignored`);
    else if (!this.read(opcode) && !SILENT.test(name)) this.reportUnsupported(opcode);
  }

  private reportUnsupported(opcode: OpcodeText): void {
    const family = opcode.name.replace(/(?<!\d|vel)\d+/g, 'N');
    if (!this.unsupported.has(family)) opcode.warn(`${opcode.name} is not supported`);
    this.unsupported.add(family);
  }

  /** This and the readers below say whether they know the opcode. */
  private read(opcode: OpcodeText): boolean {
    if (this.headerName === 'control') return this.readControl(opcode);
    if (this.headerName === 'curve') return this.readCurve(opcode);
    if (!LEVELS.includes(this.headerName)) return false;
    const draft = this.drafts.at(-1)!;
    if (opcode.name !== 'sample') return readRegionOpcode(opcode, draft);
    draft.sample = { path: this.samplePath(opcode), place: opcode.place };
    return true;
  }

  private readControl(opcode: OpcodeText): boolean {
    const { name, text } = opcode;
    const [, highResolution, controller] = /^set_(hd|real)?cc(\d+)$/.exec(name) ?? [];
    if (controller && isController(Number(controller))) {
      const max = highResolution ? 1 : 127;
      opcode.withNumber(0, max, (value) => this.instrument.controllers.set(Number(controller), value / max));
    } else if (name === 'default_path') this.defaultPath = text;
    else if (name === 'note_offset') opcode.withNumber(-127, 127, (value) => (this.noteOffset = value));
    else if (name === 'octave_offset') opcode.withNumber(-10, 10, (value) => (this.octaveOffset = value));
    else return false;
    return true;
  }

  private readCurve(opcode: OpcodeText): boolean {
    const x = Number(/^v(\d+)$/.exec(opcode.name)?.[1]);
    if (x < 128) opcode.withNumber(-1000, 1000, (y) => this.curve.points.set(x, y));
    else if (opcode.name === 'curve_index') opcode.withCurveIndex((index) => (this.curve.index = index));
    else return false;
    return true;
  }

  private samplePath(opcode: OpcodeText): string | undefined {
    if (isGenerator(opcode.text)) return opcode.text.toLowerCase();
    const written = this.defaultPath + opcode.text;
    const path = resolvePath(this.rootFile, written);
    if (path === undefined) opcode.warn(`sample "${written}" is outside the instrument's folder`);
    return path;
  }
}
