import { useMemo } from 'react';
import type { PanelItem } from '@/circuit/player/panel';
import type { Loaded } from '@/circuit/player/protocol';
import { nameAt } from '@/circuit/view/labels';

export type NameOf = (item: PanelItem) => string | undefined;

/** Names a board's inputs, displays and sockets after the labels beside them. */
export function useNames({ panel, scenery }: Loaded): NameOf {
  return useMemo(() => {
    const positions = [...panel.controls, ...panel.displays, ...panel.sockets].map(({ position }) => position);
    return ({ position, radius }) => nameAt(position, scenery.labels, positions, radius);
  }, [panel, scenery]);
}
