import { ByteReader } from '@/circuit/save/byte-reader';
import { ByteWriter } from '@/circuit/save/byte-writer';

/** Every setting that some part stores. Sizes are in tiles, and colours are 0xRRGGBB. */
export interface Settings {
  color: number;
  sizeX: number;
  sizeZ: number;
  /** A switch that is on, or a button or key that is down. */
  on: boolean;
  delayTicks: number;
  delayCounter: number;
  /** A display's palette: see `displayPalette`. */
  configuration: number;
  instrument: string;
  /** MIDI number. */
  note: number;
  velocity: number;
  text: string;
  textColor: number;
  maxFontSize: number;
  monospace: boolean;
  /** 0 left, 1 centre, 2 right. */
  alignX: number;
  /** 0 top, 1 centre, 2 bottom. */
  alignZ: number;
  /** A Mount's height, in thirds of a tile. */
  height: number;
  /** The game's own number for the key that works a Key. Which key each number means is not known. */
  boundInput: number;
}

export const DEFAULT_SETTINGS: Settings = {
  color: 0x787878,
  sizeX: 1,
  sizeZ: 1,
  on: false,
  delayTicks: 10,
  delayCounter: 0,
  configuration: 0,
  instrument: 'Tung.AcousticGrandPiano',
  note: 60,
  velocity: 100,
  text: '',
  textColor: 0x262626,
  maxFontSize: 0.8,
  monospace: false,
  alignX: 1,
  alignZ: 1,
  height: 6,
  boundInput: 0,
};

export const MAX_TILES = 100_000;
const MAX_TEXT_LENGTH = 100_000;

interface Codec<Value> {
  /** The fewest bytes that a value takes. */
  size: number;
  /** Undefined if the value runs past the end. */
  read(reader: ByteReader): Value | undefined;
  write(writer: ByteWriter, value: Value): void;
}

const int: Codec<number> = { size: 4, read: (from) => from.i32(), write: (to, value) => to.i32(value) };
const byte: Codec<number> = { size: 1, read: (from) => from.u8(), write: (to, value) => to.u8(value) };
const float: Codec<number> = { size: 4, read: (from) => from.f32(), write: (to, value) => to.f32(value) };
const flag: Codec<boolean> = { size: 1, read: (from) => from.u8() !== 0, write: (to, value) => to.u8(+value) };
const color: Codec<number> = {
  size: 3,
  read: (from) => (from.u8() << 16) | (from.u8() << 8) | from.u8(),
  write: (to, value) => to.raw([value >> 16, value >> 8, value]),
};
const text: Codec<string> = {
  size: 4,
  read(from) {
    const byteCount = from.u32();
    return byteCount > from.remaining ? undefined : from.text(byteCount).slice(0, MAX_TEXT_LENGTH);
  },
  write: (to, value) => to.text(value),
};

/** A value that cannot be drawn is no reason to refuse a save, least of all where the part's layout is a guess. */
function within(least: number, codec: Codec<number>, otherwise: number): Codec<number> {
  const read = (from: ByteReader) => {
    const value = codec.read(from)!;
    return value >= least && value <= MAX_TILES ? value : otherwise;
  };
  return { ...codec, read };
}

const CODECS: { [Name in keyof Settings]: Codec<Settings[Name]> } = {
  color,
  sizeX: within(1, int, DEFAULT_SETTINGS.sizeX),
  sizeZ: within(1, int, DEFAULT_SETTINGS.sizeZ),
  on: flag,
  delayTicks: int,
  delayCounter: int,
  configuration: int,
  instrument: text,
  note: byte,
  velocity: int,
  text,
  textColor: color,
  maxFontSize: within(0, float, DEFAULT_SETTINGS.maxFontSize),
  monospace: flag,
  alignX: int,
  alignZ: int,
  height: within(0, int, DEFAULT_SETTINGS.height),
  boundInput: int,
};

/** The game packs a part's fields one after another, with no tags. */
export interface DataLayout {
  fields?: readonly (keyof Settings)[];
  defaults?: Partial<Settings>;
}

/** Fields that the bytes stop short of keep their defaults, and bytes after the last field are ignored. */
export function decodeSettings({ fields = [], defaults }: DataLayout, bytes: Uint8Array): Settings {
  const settings = { ...DEFAULT_SETTINGS, ...defaults };
  const reader = new ByteReader(bytes);
  const read = <Name extends keyof Settings>(name: Name) => {
    const value = reader.remaining < CODECS[name].size ? undefined : CODECS[name].read(reader);
    if (value !== undefined) settings[name] = value;
    return value !== undefined;
  };
  for (const name of fields) if (!read(name)) break;
  return settings;
}

export function encodeSettings({ fields = [], defaults }: DataLayout, chosen: Partial<Settings>): Uint8Array {
  const settings = { ...DEFAULT_SETTINGS, ...defaults, ...chosen };
  const writer = new ByteWriter();
  const write = <Name extends keyof Settings>(name: Name) => CODECS[name].write(writer, settings[name]);
  fields.forEach(write);
  return writer.finish();
}
