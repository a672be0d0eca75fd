export const HEADER = 'Logic World save';
export const FOOTER = 'redstone sux lol';
export const OLDEST_FORMAT = 5;
export const CURRENT_FORMAT = 7;

export const SAVE_KIND = { world: 1, subassembly: 2 } as const;
export const PEG_KIND = { input: 1, output: 2 } as const;

/** A component with no pegs and no custom data. */
export const SMALLEST_COMPONENT_BYTES = 50;
export const WIRE_BYTES = 26;
