import type { PanelItem } from '@/circuit/player/panel';
import type { Loaded } from '@/circuit/player/protocol';

export type NameOf = (item: PanelItem) => string | undefined;

const labelOf: NameOf = ({ label }) => label;

export const useNames = (_: Loaded): NameOf => labelOf;
