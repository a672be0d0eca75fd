import { useTranslations } from 'next-intl';
import { useMemo } from 'react';
import type { Panel } from '@/circuit/player/panel';
import { labelsOfPegs } from '@/circuit/probes/edit-probes';
import type { Drawing, DrawnNet, DrawnNode, DrawnPort } from '@/circuit/schematic/drawing';
import { formatPeg } from '@/circuit/signals/peg-address';

export type Wording = ReturnType<typeof useWording>;

/** What the parts, ports and wires of a drawing are called. */
export function useWording(panel: Panel) {
  const t = useTranslations('schematic');
  return useMemo(() => {
    const items = new Map(
      [...panel.controls, ...panel.displays, ...panel.sockets].map((item) => [item.component, item]),
    );
    const itemOf = ({ part }: DrawnNode) => part && items.get(part.component);
    const labelOfPeg = labelsOfPegs(panel.signals);
    return {
      itemOf,
      labelOf: (net: DrawnNet | undefined) => net && labelOfPeg(net.address),
      part: (node: DrawnNode) =>
        node.part
          ? t('part', { name: itemOf(node)?.label ?? node.part.name, address: String(node.part.address) })
          : t('merge'),
      port({ caption }: DrawnPort): string {
        if (!caption || caption.name) return caption?.name ?? '';
        const role = t(`roles.${caption.role}`);
        return caption.number === undefined ? role : t('port', { role, number: caption.number });
      },
      /** A wire goes by the labelled control or socket on it, else by the part that drives it. */
      net({ nodes }: Drawing, { net, address }: DrawnNet): string {
        const on = nodes.filter(({ ports }) => ports.some((port) => port.net === net));
        const label = on.map((node) => (node.ports.length === 1 ? itemOf(node)?.label : undefined)).find(Boolean);
        const name = on.find(({ part }) => part?.address === address.address)?.part?.name ?? t('wire');
        return labelOfPeg(address) ?? label ?? t('net', { name, peg: formatPeg(address) });
      },
    };
  }, [panel, t]);
}
