import { useMemo, useReducer, useRef } from 'react';
import type { Program } from '@/circuit/script/compile';
import { Machine } from '@/circuit/script/machine';
import type { Variable } from '@/circuit/script/tree';

const MOST_LINES_KEPT = 100;

/** A part to try by hand. Each new program starts afresh, with the inputs that have kept their names. */
export function useLivePart(program: Program) {
  const chosen = useRef(new Map<string, bigint>());
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const part = useMemo(() => {
    const machine = new Machine(program);
    let printed: string[] = [];
    const update = () => {
      for (const port of program.inputs.ports) {
        for (let element = 0; element < (port.length ?? 1); element++) {
          machine.set(port, element, BigInt.asUintN(port.width, chosen.current.get(`${port.name} ${element}`) ?? 0n));
        }
      }
      machine.update();
      printed = [...printed, ...machine.takePrinted()].slice(-MOST_LINES_KEPT);
    };
    const restart = () => {
      machine.reset();
      printed = [];
      update();
    };
    update();
    return { machine, update, restart, printed: () => printed };
  }, [program]);

  const shown = (change: () => void) => () => {
    change();
    redraw();
  };
  return {
    machine: part.machine,
    printed: part.printed(),
    update: shown(part.update),
    restart: shown(part.restart),
    toggle(port: Variable, element: number, bit: number) {
      chosen.current.set(`${port.name} ${element}`, part.machine.get(port, element) ^ (1n << BigInt(bit)));
      shown(part.update)();
    },
  };
}
