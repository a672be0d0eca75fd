import { ByteReader } from './byte-reader';
import { checkEnvelope } from './check-envelope';
import { FOOTER, HEADER, PEG_KIND, SAVE_KIND, SMALLEST_COMPONENT_BYTES, WIRE_BYTES } from './format';
import { IdIndex } from './id-index';
import { checkLimit, SAVE_LIMITS } from './limits';
import { type Converter, converterFrom } from './older-formats';
import {
  allocateComponents,
  allocateWires,
  type Components,
  type Save,
  type SavedStates,
  type Version,
  type Wires,
} from './save';
import { damaged } from './save-error';

/** Reads the container and checks that it agrees with itself, or throws a SaveError. The result keeps `bytes`. */
export function readSave(bytes: Uint8Array): Save {
  checkEnvelope(bytes);
  try {
    return readBody(new ByteReader(bytes.subarray(0, -FOOTER.length)));
  } catch (error) {
    throw error instanceof RangeError ? damaged('its contents run past the end of the file') : error;
  }
}

function readBody(reader: ByteReader): Save {
  reader.skip(HEADER.length);
  const formatVersion = reader.u8();
  const convert = converterFrom(formatVersion);
  const gameVersion = readVersion(reader);
  const kind = reader.u8();
  if (kind !== SAVE_KIND.world && kind !== SAVE_KIND.subassembly) {
    throw damaged(`its kind is ${kind}, which is neither a world nor a subassembly`);
  }
  const componentCount = readLimitedCount(reader, 'components', SMALLEST_COMPONENT_BYTES);
  const wireCount = readLimitedCount(reader, 'wires', WIRE_BYTES);
  const mods = Array.from({ length: readLimitedCount(reader, 'mods', 20) }, () => ({
    id: readName(reader),
    version: readVersion(reader),
  }));
  const types = Array.from({ length: readLimitedCount(reader, 'component types', 6) }, () => ({
    number: reader.u16(),
    id: readName(reader),
  }));

  const { components, pegStateId, byAddress } = readComponents(reader, convert, componentCount, types);
  const wires = readWires(reader, convert, wireCount, components, byAddress);
  const states = readStates(reader, kind);
  if (reader.remaining > 0) throw damaged(`${reader.remaining} bytes are left over after its contents`);
  return { formatVersion, gameVersion, mods, types, components, pegStateId, wires, states };
}

/** Checked against the bytes that are left, before anything of that size is allocated. */
function readCount(reader: ByteReader, what: string, bytesEach: number): number {
  const count = reader.i32();
  if (count < 0 || count * bytesEach > reader.remaining) {
    throw damaged(`it declares ${count.toLocaleString('en')} ${what}, which the file cannot hold`);
  }
  return count;
}

function readLimitedCount(reader: ByteReader, what: Parameters<typeof checkLimit>[0], bytesEach: number): number {
  const count = readCount(reader, what, bytesEach);
  checkLimit(what, count);
  return count;
}

function readName(reader: ByteReader): string {
  const name = reader.text(readLimitedCount(reader, 'bytes in a name', 1));
  if (/[\p{Cc}\ufffd]/u.test(name)) throw damaged('the name of a mod or component type is not readable text');
  return name;
}

function readVersion(reader: ByteReader): Version {
  return [reader.i32(), reader.i32(), reader.i32(), reader.i32()];
}

function readComponents(reader: ByteReader, convert: Converter, count: number, types: Save['types']) {
  const byTypeNumber = new IdIndex(types.length);
  types.forEach(({ number }, index) => {
    if (byTypeNumber.add(number, index) !== index) throw damaged(`type number ${number} is listed twice`);
  });

  const components = allocateComponents(count, reader.bytes);
  const byAddress = new IdIndex(count);
  const parentAddresses = new Uint32Array(count);
  const pegRoom = Math.min(SAVE_LIMITS.pegs, (reader.remaining - count * SMALLEST_COMPONENT_BYTES) >> 2);
  const pegStateId = new Int32Array(Math.max(0, pegRoom));
  let pegCount = 0;
  const readPegs = () => {
    const pegs = readLimitedCount(reader, 'pegs on one component', 4);
    checkLimit('pegs', pegCount + pegs);
    for (let peg = 0; peg < pegs; peg++) pegStateId[pegCount++] = reader.i32();
    return pegs;
  };

  for (let component = 0; component < count; component++) {
    const address = reader.u32();
    if (address === 0) throw damaged('a component has address 0, which stands for no component');
    if (byAddress.add(address, component) !== component) throw damaged(`two components have address ${address}`);
    components.address[component] = address;
    parentAddresses[component] = reader.u32();

    const typeNumber = reader.u16();
    const type = byTypeNumber.get(typeNumber);
    if (type < 0) throw damaged(`component ${address} has type number ${typeNumber}, which is not in the type list`);
    components.type[component] = type;

    readPlacement(reader, convert, components, component);
    components.inputCount[component] = readPegs();
    readPegs();
    components.firstPeg[component + 1] = pegCount;

    const dataLength = reader.i32();
    if (dataLength < -1 || dataLength > reader.remaining) {
      throw damaged(`component ${address} declares ${dataLength} bytes of custom data, which the file cannot hold`);
    }
    components.dataLength[component] = dataLength;
    components.dataStart[component] = reader.skip(Math.max(0, dataLength));
  }
  linkParents(components, parentAddresses, byAddress);
  return { components, pegStateId: pegStateId.slice(0, pegCount), byAddress };
}

function readPlacement(reader: ByteReader, convert: Converter, components: Components, component: number): void {
  const address = components.address[component];
  for (let axis = 0; axis < 3; axis++) {
    const millimetres = convert.position(reader.i32());
    if ((millimetres | 0) !== millimetres) throw damaged(`the position of component ${address} is out of range`);
    components.positionMm[3 * component + axis] = millimetres;
  }
  for (let axis = 0; axis < 4; axis++) {
    const value = reader.f32();
    if (!Number.isFinite(value)) throw damaged(`the rotation of component ${address} is not a finite number`);
    components.rotation[4 * component + axis] = value;
  }
}

function linkParents({ count, address, parent }: Components, parentAddresses: Uint32Array, byAddress: IdIndex): void {
  for (let component = 0; component < count; component++) {
    const parentAddress = parentAddresses[component]!;
    parent[component] = byAddress.get(parentAddress);
    if (parentAddress !== 0 && parent[component]! < 0) {
      throw damaged(`the parent of component ${address[component]} is ${parentAddress}, which is not in the file`);
    }
  }
  const early = parent.findIndex((parentIndex, component) => parentIndex >= component);
  if (early < 0) return;

  let ancestor = early;
  for (let step = 0; step < count && ancestor >= 0; step++) ancestor = parent[ancestor]!;
  throw damaged(
    ancestor >= 0
      ? `the parents of component ${address[early]} form a cycle`
      : `component ${address[early]} comes before its parent`,
  );
}

function readWires(reader: ByteReader, convert: Converter, count: number, components: Components, byAddress: IdIndex) {
  const wires: Wires = allocateWires(count);
  for (let wire = 0; wire < count; wire++) {
    let outputEnds = 0;
    for (let end = 0; end < 2; end++) {
      const storedKind = reader.u8();
      const kind = convert.pegKind(storedKind);
      const address = reader.u32();
      const index = reader.i32();
      const isOutput = kind === PEG_KIND.output;
      if (!isOutput && kind !== PEG_KIND.input) throw damaged(`a wire ends at a peg of unknown kind ${storedKind}`);
      const component = byAddress.get(address);
      if (component < 0) throw damaged(`a wire ends at component ${address}, which is not in the file`);

      const firstOutput = components.firstPeg[component]! + components.inputCount[component]!;
      const peg = (isOutput ? firstOutput : components.firstPeg[component]!) + index;
      if (index < 0 || peg >= (isOutput ? components.firstPeg[component + 1]! : firstOutput)) {
        const name = `${isOutput ? 'output' : 'input'} peg ${index}`;
        throw damaged(`a wire ends at ${name} of component ${address}, which has no such peg`);
      }
      if (isOutput && ++outputEnds === 2) throw damaged(`a wire joins two outputs, one on component ${address}`);
      wires.pegs[2 * wire + end] = peg;
    }
    wires.stateId[wire] = reader.i32();
    wires.roll[wire] = reader.f32();
    if (!Number.isFinite(wires.roll[wire])) throw damaged('the rotation of a wire is not a finite number');
  }
  return wires;
}

function readStates(reader: ByteReader, kind: number): SavedStates {
  if (kind === SAVE_KIND.world) return { kind: 'world', bitmap: reader.take(readCount(reader, 'bytes of states', 1)) };
  const onIds = new Int32Array(readLimitedCount(reader, 'states that are on', 4));
  for (let index = 0; index < onIds.length; index++) onIds[index] = reader.i32();
  return { kind: 'subassembly', onIds };
}
