import { clsx } from 'clsx';
import { useTranslations } from 'next-intl';
import { memo, type ReactNode } from 'react';
import type { Point } from '@/app/boards/_workbench/use-gestures';
import type { Drawing, DrawnNet, DrawnNode, Segment } from '@/circuit/schematic/drawing';
import type { Opening } from '@/circuit/schematic/neighbourhood';
import type { Subject } from '@/circuit/view/pick';
import { PartSymbol } from './part-symbol';
import type { Wording } from './use-wording';

const COLORS = ['text-blue', 'text-green', 'text-amber', 'text-violet', 'text-teal'];
const PATTERNS = [undefined, '9 3', '2.5 2.5', '10 2.5 2.5 2.5'];
const LETTER_WIDTH = { title: 6.1, caption: 6 };
const BADGE_RADIUS = 6;

export interface SheetActions {
  point(subject: Subject | undefined): void;
  goTo(component: number): void;
  open(opening: Opening): void;
  hold(net: number): void;
}

interface SheetProps {
  drawing: Drawing;
  wording: Wording;
  actions: SheetActions;
  /** Slots of the board's states: only those that are drawn, so that a change elsewhere renders nothing. */
  values: ReadonlyMap<number, number>;
  markedNets: ReadonlySet<number>;
  markedComponent: number | undefined;
}

const shorten = (text: string, letters: number) => (text.length > letters ? `${text.slice(0, letters - 1)}…` : text);

/** The drawing, with its signals as they are now. */
export const Sheet = memo(function Sheet(props: SheetProps) {
  const { nets, nodes } = props.drawing;
  return (
    <>
      {nets.map((net) => (
        <Wire key={net.net} net={net} {...props} />
      ))}
      {nodes.map((node) => (
        <g key={node.key} transform={`translate(${node.x} ${node.y})`}>
          {node.symbol !== 'rest' && <Part node={node} {...props} />}
          {node.more && <More node={node} {...node.more} {...props} />}
        </g>
      ))}
    </>
  );
});

/** Something to click, which the arrow keys find by its place in the drawing. */
function Stop({
  at,
  label,
  className,
  onClick,
  onPoint,
  children,
}: {
  at: Point;
  label: string;
  className?: string;
  onClick(): void;
  onPoint?(isPointed: boolean): void;
  children: ReactNode;
}) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no button
    <g
      role="button"
      tabIndex={-1}
      aria-label={label}
      data-x={at.x}
      data-y={at.y}
      onClick={onClick}
      onKeyDown={(event) => {
        if (event.defaultPrevented || (event.key !== 'Enter' && event.key !== ' ')) return;
        event.preventDefault();
        onClick();
      }}
      onPointerEnter={() => onPoint?.(true)}
      onPointerLeave={() => onPoint?.(false)}
      onFocus={() => onPoint?.(true)}
      onBlur={() => onPoint?.(false)}
      className={clsx('group cursor-pointer outline-none', className)}
    >
      <title>{label}</title>
      {children}
    </g>
  );
}

function Wire({ net, drawing, wording, actions, values, markedNets }: SheetProps & { net: DrawnNet }) {
  const t = useTranslations('schematic');
  const isOn = Boolean(values.get(net.net));
  const ends = drawing.nodes.flatMap((node) =>
    node.ports.filter((port) => port.net === net.net).map(({ side, y }) => ({ node, side, y: node.y + y })),
  );
  const leads = ends.map(
    ({ node: { x, width, body }, side, y }): Segment =>
      side === 'west' ? [x, y, x + body.x, y] : [x + body.x + body.width, y, x + width, y],
  );
  const badges = ends
    .filter(({ node, side }) => side === 'east' && node.symbol !== 'rest')
    .map(({ node, y }) => ({ x: node.x + node.width - BADGE_RADIUS, y }));
  const path = [...leads, ...net.segments].map(([x1, y1, x2, y2]) => `M${x1} ${y1}L${x2} ${y2}`).join('');
  const [x = 0, y = 0] = leads[0] ?? [];
  return (
    <Stop
      at={badges[0] ?? { x, y }}
      label={t('wireState', { name: wording.net(drawing, net), on: String(isOn) })}
      className={COLORS[net.color]}
      onClick={() => actions.hold(net.net)}
      onPoint={(isPointed) => actions.point(isPointed ? net.peg : undefined)}
    >
      <path
        d={path}
        data-marked={markedNets.has(net.net)}
        strokeWidth={10}
        strokeLinecap="round"
        className="fill-none stroke-current opacity-0 group-focus-visible:opacity-40 data-[marked=true]:opacity-25"
      />
      <path
        d={path}
        strokeWidth={isOn ? 3.25 : 1.4}
        strokeDasharray={PATTERNS[net.pattern]}
        className="fill-none stroke-current"
      />
      {net.junctions.map(([cx, cy]) => (
        <circle key={`${cx} ${cy}`} cx={cx} cy={cy} r={isOn ? 4 : 3} className="fill-current" />
      ))}
      {badges.map((at) => (
        <g key={`${at.x} ${at.y}`} transform={`translate(${at.x} ${at.y})`}>
          <circle r={BADGE_RADIUS} className={clsx('stroke-current', isOn ? 'fill-current' : 'fill-surface')} />
          <text
            y={3.2}
            textAnchor="middle"
            fontSize={9}
            className={clsx('font-mono', isOn ? 'fill-surface font-bold' : 'fill-current')}
          >
            {Number(isOn)}
          </text>
        </g>
      ))}
    </Stop>
  );
}

function Part({ node, drawing, wording, actions, values, markedComponent }: SheetProps & { node: DrawnNode }) {
  const { part, body, width, height, ports, symbol } = node;
  const value = values.get(wording.itemOf(node)?.slot ?? ports[0]?.net ?? -1) ?? 0;
  const reading = symbol === 'display' ? value : part?.delayTicks;
  const figure = <PartSymbol node={node} isOn={value > 0} reading={reading?.toString()} />;
  const name = wording.part(node);
  if (!part) {
    return (
      <g>
        <title>{name}</title>
        {figure}
      </g>
    );
  }
  // Half an address would be another part's, so a long title goes without it.
  const letters = Math.floor(width / LETTER_WIDTH.title);
  const isCentre = node === drawing.nodes[0];
  return (
    <Stop
      at={{ x: node.x + body.x + body.width / 2, y: node.y + body.y + body.height / 2 }}
      label={name}
      onClick={() => actions.goTo(part.component)}
      onPoint={(isPointed) => actions.point(isPointed ? { component: part.component } : undefined)}
    >
      <rect
        x={-3}
        y={-1}
        width={width + 6}
        height={height + 7}
        rx={6}
        data-marked={part.component === markedComponent}
        className={clsx(
          'pointer-events-none fill-transparent group-focus-visible:stroke-blue group-focus-visible:stroke-2 data-[marked=true]:fill-ink/10',
          isCentre && 'stroke-signal',
        )}
      />
      <rect x={body.x - 4} width={body.width + 8} height={body.y + body.height} className="fill-transparent" />
      <text
        x={width / 2}
        y={12}
        textAnchor="middle"
        fontSize={11}
        className={clsx('fill-ink', isCentre && 'font-semibold')}
      >
        {name.length <= letters ? name : shorten(wording.itemOf(node)?.label ?? part.name, letters)}
      </text>
      {figure}
      {ports.map((port) => {
        const isWest = port.side === 'west';
        const lead = isWest ? body.x : width - body.x - body.width - 2 * BADGE_RADIUS;
        return (
          <text
            key={port.port}
            x={isWest ? body.x - 3 : body.x + body.width + 2}
            y={port.y - 4}
            textAnchor={isWest ? 'end' : 'start'}
            fontSize={10}
            className="pointer-events-none fill-muted font-mono"
          >
            {shorten(wording.port(port), Math.floor(lead / LETTER_WIDTH.caption))}
          </text>
        );
      })}
    </Stop>
  );
}

function More({
  node,
  count,
  opening,
  drawing,
  wording,
  actions,
}: NonNullable<DrawnNode['more']> & SheetProps & { node: DrawnNode }) {
  const t = useTranslations('schematic');
  const { width, height } = node;
  // A wire that comes from a labelled part out of sight says which.
  const fed = node.symbol === 'rest' && node.ports[0]?.side === 'east' ? node.ports[0].net : undefined;
  const source = wording.labelOf(drawing.nets.find(({ net }) => net === fed));
  return (
    <Stop
      at={{ x: node.x + width / 2, y: node.y + height - 10 }}
      label={t('net' in opening ? 'moreEnds' : 'morePorts', { count })}
      onClick={() => actions.open(opening)}
    >
      <rect
        y={height - 18}
        width={width}
        height={16}
        rx={8}
        className="fill-surface stroke-edge group-hover:fill-sunken group-focus-visible:stroke-blue group-focus-visible:stroke-2"
      />
      <text
        x={width / 2}
        y={height - 6.5}
        textAnchor="middle"
        fontSize={10}
        className={source ? 'fill-ink' : 'fill-muted'}
      >
        {source ? shorten(source, Math.floor(width / LETTER_WIDTH.title)) : t('more', { count })}
      </text>
    </Stop>
  );
}
