import { badLine, type Netlist, quoted } from './parse-netlist';

/**
 * Refuses a netlist with an output that depends on a signal which nothing defines. Other undefined signals only give
 * warnings, since they change no result, and circuits that were converted from other formats have some.
 */
export function checkSignals({ gates, outputs }: Netlist): string[] {
  const undefinedSignal = (name: string, line: number) => badLine(line, `${quoted(name)} is used but never defined`);
  // A Map's iterator also visits what is added on the way.
  const needed = new Map(outputs);
  for (const [name, line] of needed) {
    const gate = gates.get(name);
    if (!gate) throw undefinedSignal(name, line);
    for (const input of gate.inputs) if (!needed.has(input)) needed.set(input, gate.line);
  }
  for (const { inputs, line } of gates.values()) {
    const name = inputs.find((input) => !gates.has(input));
    if (name) return [`${undefinedSignal(name, line).message} No output depends on it, so it is left off.`];
  }
  return [];
}
