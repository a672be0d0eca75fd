import { ByteWriter } from './byte-writer';
import { CURRENT_FORMAT, FOOTER, HEADER, PEG_KIND, SAVE_KIND } from './format';
import { pegOwners } from './peg-owners';
import { customDataOf, type Save } from './save';

/** Always writes format 7. A format 7 file that was read comes back byte for byte. */
export function writeSave(save: Save): Uint8Array<ArrayBuffer> {
  const writer = new ByteWriter();
  const utf8 = new TextEncoder();
  writer.raw(utf8.encode(HEADER));
  writer.u8(CURRENT_FORMAT);
  for (const part of save.gameVersion) writer.i32(part);
  writer.u8(SAVE_KIND[save.states.kind]);
  writer.i32(save.components.count);
  writer.i32(save.wires.count);

  writer.i32(save.mods.length);
  for (const { id, version } of save.mods) {
    writer.text(id);
    for (const part of version) writer.i32(part);
  }
  writer.i32(save.types.length);
  for (const { number, id } of save.types) {
    writer.u16(number);
    writer.text(id);
  }

  for (let component = 0; component < save.components.count; component++) writeComponent(writer, save, component);
  writeWires(writer, save);
  if (save.states.kind === 'world') {
    writer.i32(save.states.bitmap.length);
    writer.raw(save.states.bitmap);
  } else {
    writeList(writer, save.states.onIds, 0, save.states.onIds.length);
  }
  writer.raw(utf8.encode(FOOTER));
  return writer.finish();
}

function writeList(writer: ByteWriter, values: Int32Array, start: number, end: number): void {
  writer.i32(end - start);
  for (let index = start; index < end; index++) writer.i32(values[index]!);
}

function writeComponent(writer: ByteWriter, save: Save, component: number): void {
  const { address, parent, type, positionMm, rotation, firstPeg, inputCount, dataLength } = save.components;
  writer.i32(address[component]!);
  writer.i32(parent[component]! < 0 ? 0 : address[parent[component]!]!);
  writer.u16(save.types[type[component]!]!.number);
  for (let axis = 0; axis < 3; axis++) writer.i32(positionMm[3 * component + axis]!);
  for (let axis = 0; axis < 4; axis++) writer.f32(rotation[4 * component + axis]!);
  const firstOutput = firstPeg[component]! + inputCount[component]!;
  writeList(writer, save.pegStateId, firstPeg[component]!, firstOutput);
  writeList(writer, save.pegStateId, firstOutput, firstPeg[component + 1]!);
  writer.i32(dataLength[component]!);
  if (dataLength[component]! > 0) writer.raw(customDataOf(save, component));
}

function writeWires(writer: ByteWriter, save: Save): void {
  const { wires, components } = save;
  const owners = pegOwners(save);
  for (let wire = 0; wire < wires.count; wire++) {
    for (let end = 0; end < 2; end++) {
      const peg = wires.pegs[2 * wire + end]!;
      const component = owners[peg]!;
      const index = peg - components.firstPeg[component]!;
      const outputIndex = index - components.inputCount[component]!;
      writer.u8(outputIndex < 0 ? PEG_KIND.input : PEG_KIND.output);
      writer.i32(components.address[component]!);
      writer.i32(outputIndex < 0 ? index : outputIndex);
    }
    writer.i32(wires.stateId[wire]!);
    writer.f32(wires.roll[wire]!);
  }
}
