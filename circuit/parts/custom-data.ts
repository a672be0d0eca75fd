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

interface Codec<Value> {
  read(reader: ByteReader): Value;
  write(writer: ByteWriter, value: Value): void;
}

const int: Codec<number> = { read: (reader) => reader.i32(), write: (writer, value) => writer.i32(value) };
const byte: Codec<number> = { read: (reader) => reader.u8(), write: (writer, value) => writer.u8(value) };
const float: Codec<number> = { read: (reader) => reader.f32(), write: (writer, value) => writer.f32(value) };
const flag: Codec<boolean> = { read: (reader) => reader.u8() !== 0, write: (writer, value) => writer.u8(+value) };
const text: Codec<string> = {
  read: (reader) => reader.text(reader.i32()),
  write: (writer, value) => writer.text(value),
};
const color: Codec<number> = {
  read: (reader) => (reader.u8() << 16) | (reader.u8() << 8) | reader.u8(),
  write: (writer, value) => writer.raw([value >> 16, value >> 8, value]),
};

const CODECS: { [Name in keyof Settings]: Codec<Settings[Name]> } = {
  color,
  sizeX: int,
  sizeZ: int,
  on: flag,
  delayTicks: int,
  delayCounter: int,
  configuration: int,
  instrument: text,
  note: byte,
  velocity: int,
  text,
  textColor: color,
  maxFontSize: float,
  monospace: flag,
  alignX: int,
  alignZ: int,
  height: int,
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
    settings[name] = CODECS[name].read(reader);
  };
  try {
    for (const name of fields) if (reader.remaining > 0) read(name);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  return settings;
}

export function encodeSettings({ fields = [], defaults }: DataLayout, chosen: Partial<Settings>): Uint8Array {
  const settings = { ...DEFAULT_SETTINGS, ...defaults, ...chosen };
  const writer = new ByteWriter();
  const write = <Name extends keyof Settings>(name: Name) => CODECS[name].write(writer, settings[name]);
  fields.forEach(write);
  return writer.finish();
}
