import { MODULATOR, MODULATOR_TABLES, rowsOf, TARGET, TARGETS } from './modulator-opcodes';
import type { Opcode } from './opcode-row';
import { OPCODE_ROWS, SLOT_BY_NAME } from './opcodes';
import type { RegionDraft } from './region-draft';

export interface FoundOpcode {
  row: Opcode;
  /** Its index in the draft's values. For a modulator's opcode, asking makes room for it. */
  slotIn(draft: RegionDraft): number;
}

type Kind = keyof typeof MODULATOR;

const LAYOUTS = Object.fromEntries(
  Object.entries(MODULATOR_TABLES).map(([kind, table]) => {
    const rows = rowsOf(table);
    const fields = new Map(rows.map(([name, row], field) => [name, { row, field }]));
    return [kind, { fields, defaults: rows.map(([, row]) => row.default) }];
  }),
);

const TARGET_BY_NAME = new Map(
  Object.entries(TARGETS).flatMap(([name, row], target) =>
    [name, ...(row.aliases ?? [])].map((each) => [each, { row, target }] as const),
  ),
);

const modulatorIn = (draft: RegionDraft, kind: Kind, number: string) =>
  draft.modulator(MODULATOR[kind], Number(number), LAYOUTS[kind]!.defaults);

/** The row of a region's opcode, by any of its names. */
export function findOpcode(name: string): FoundOpcode | undefined {
  const slot = SLOT_BY_NAME.get(name);
  if (slot !== undefined) return { row: OPCODE_ROWS[slot]!, slotIn: () => slot };
  const [, kind, number = '', written = 'value'] = /^(lfo|eg|var)(\d+)(?:_(\w+))?$/.exec(name) ?? [];
  if (!kind) return undefined;
  const indexIn = (draft: RegionDraft) => modulatorIn(draft, kind as Kind, number);
  // Numbers may have leading zeros, and the first wave may go without one.
  const rest = written.replace(/(?<=\D)0+(?=\d)/, '');
  const { fields } = LAYOUTS[kind]!;
  const own = fields.get(rest) ?? (kind === 'lfo' ? fields.get(`${rest}1`) : undefined);
  if (own) return { row: own.row, slotIn: (draft) => draft.firstSlotOf(indexIn(draft)) + own.field };

  const lfo = /^freq_lfo(\d+)$/.exec(rest)?.[1];
  if (lfo) {
    const targetIn = (draft: RegionDraft) => TARGET.freq_lfo + modulatorIn(draft, 'lfo', lfo);
    return { row: TARGETS.freq_lfo, slotIn: (draft) => draft.route(indexIn(draft), targetIn(draft)) };
  }
  const found = TARGET_BY_NAME.get(rest);
  if (!found || found.target === TARGET.freq_lfo || (found.target === TARGET.ampeg && kind !== 'eg')) return undefined;
  return { row: found.row, slotIn: (draft) => draft.route(indexIn(draft), found.target) };
}
