import { Activity, ArrowLeft, CircuitBoard, LocateFixed, TriangleAlert } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useMemo, useState } from 'react';
import type { WorkbenchProps } from '@/app/boards/_workbench/tab-props';
import { Progress } from '@/app/boards/progress';
import type { Drawing, DrawnNet } from '@/circuit/schematic/drawing';
import { MOST_DEPTH } from '@/circuit/schematic/neighbourhood';
import { formatPeg } from '@/circuit/signals/peg-address';
import { messageOf } from '@/platform/refusal';
import { Button } from '@/ui/button';
import { Select } from '@/ui/controls';
import { IconButton } from '@/ui/icon-button';
import { EmptyState } from '@/ui/page';
import { PartFinder } from './part-finder';
import { SchematicView } from './schematic-view';
import { Sheet, type SheetActions } from './sheet';
import { useSchematic } from './use-schematic';
import { useWording, type Wording } from './use-wording';

const DEPTHS = Array.from({ length: MOST_DEPTH }, (_, index) => index + 1);

export function SchematicTab(props: WorkbenchProps) {
  const { session, state, board } = props;
  const t = useTranslations('schematic');
  const { shown, open, ...schematic } = useSchematic(session, state.selection);
  const wording = useWording(board.panel);
  const [heldNet, setHeldNet] = useState<number>();
  const held = shown?.drawing.nets.find(({ net }) => net === heldNet);
  const heldPeg = held?.peg;
  const actions = useMemo(
    (): SheetActions => ({
      point: (subject) => session.inspect(subject ?? heldPeg),
      goTo(component) {
        setHeldNet(undefined);
        session.select({ component });
      },
      open,
      hold: (net) => setHeldNet((old) => (old === net ? undefined : net)),
    }),
    [session, open, heldPeg],
  );
  // A part that moves from under the pointer is never left by it.
  useEffect(() => {
    if (shown) session.inspect(heldPeg);
    return () => session.inspect(undefined);
  }, [session, shown, heldPeg]);

  const first = board.panel.signals.find(({ kind }) => kind !== 'input') ?? board.panel.signals[0];
  const firstBit = first?.bits[0];
  const outlined = state.inspection?.pegs[0]?.position;
  return (
    <div className="relative flex h-full flex-col">
      <div className="flex items-center gap-2 border-b p-1.5">
        <IconButton icon={ArrowLeft} label={t('back')} disabled={!schematic.canGoBack} onClick={schematic.goBack} />
        <PartFinder session={session} probing={props.probing} />
        <Select
          aria-label={t('depth')}
          value={schematic.depth}
          onChange={(event) => schematic.setDepth(Number(event.currentTarget.value))}
        >
          {DEPTHS.map((depth) => (
            <option key={depth} value={depth}>
              {t('depthOf', { depth })}
            </option>
          ))}
        </Select>
        {shown && session.view && (
          <IconButton
            icon={LocateFixed}
            label={t('closeIn')}
            disabled={!outlined}
            onClick={() => outlined && session.view?.closeIn(outlined)}
          />
        )}
        {shown && <p className="line-clamp-2 flex-1 text-right text-xs text-muted max-md:hidden">{t('hint')}</p>}
      </div>
      {schematic.failure !== undefined ? (
        <EmptyState icon={<TriangleAlert />} title={t('failed')}>
          {t('failedText', { cause: messageOf(schematic.failure) })}
        </EmptyState>
      ) : shown ? (
        <SchematicView shown={shown} goBack={schematic.goBack}>
          <LiveSheet {...{ state, wording, actions, heldNet }} drawing={shown.drawing} />
        </SchematicView>
      ) : schematic.isAwaited ? (
        <div className="m-auto">
          <Progress label={t('drawing')} />
        </div>
      ) : (
        <EmptyState
          icon={<CircuitBoard />}
          title={t('empty')}
          action={
            firstBit && (
              <Button onClick={() => actions.goTo(firstBit.component)}>
                {t('startAt', { name: first.label ?? first.name })}
              </Button>
            )
          }
        >
          {t('emptyText')}
        </EmptyState>
      )}
      {shown && held && <HeldWire {...props} net={held} name={wording.net(shown.drawing, held)} />}
    </div>
  );
}

function HeldWire({ state, addProbes, openTab, net, name }: WorkbenchProps & { net: DrawnNet; name: string }) {
  const t = useTranslations('schematic');
  const isProbed = state.probes?.some(({ pegs }) => pegs.map(formatPeg).join() === formatPeg(net.address));
  return (
    <div className="absolute top-14 left-2 flex max-w-[calc(100%-4rem)] items-center gap-2 rounded-md border bg-surface p-1 pl-2.5 shadow-lg">
      <span className="truncate font-mono">
        {t('wireState', { name, on: String(Boolean(state.states?.[net.net])) })}
      </span>
      <Button
        onClick={() => (isProbed ? openTab('waveform') : addProbes([{ name, pegs: [net.address], radix: 'binary' }]))}
      >
        <Activity />
        {t(isProbed ? 'showWaveform' : 'probe')}
      </Button>
    </div>
  );
}

/** The player's state is new for each frame. The sheet is given only what it shows, and renders when that changes. */
function LiveSheet({
  state: { states, pointed, selection, inspection },
  heldNet,
  ...props
}: Pick<WorkbenchProps, 'state'> & { drawing: Drawing; wording: Wording; actions: SheetActions; heldNet?: number }) {
  const { drawing, wording } = props;
  const slots = useMemo(
    () => [...drawing.nets.map(({ net }) => net), ...drawing.nodes.flatMap((node) => wording.itemOf(node)?.slot ?? [])],
    [drawing, wording],
  );
  const listed = slots.map((slot) => states?.[slot] ?? 0).join();
  const values = useMemo(
    () => new Map(listed.split(',').map((value, at) => [slots[at] ?? -1, Number(value)])),
    [slots, listed],
  );
  // A selected part has its frame, and a selected wire only this.
  const pegs = pointed || (selection && 'wire' in selection) ? inspection?.pegs : undefined;
  const markedNets = useMemo(() => {
    const nets = new Set([heldNet, ...(pegs ?? []).map(({ net }) => net)]);
    const marked = drawing.nets.filter(
      ({ net, repeaters }) => nets.has(net) || repeaters.some((each) => nets.has(each)),
    );
    return new Set(marked.map(({ net }) => net));
  }, [drawing, pegs, heldNet]);
  const isOnPart = pointed && 'component' in pointed && pointed.peg === undefined;
  return <Sheet {...props} {...{ values, markedNets }} markedComponent={isOnPart ? pointed.component : undefined} />;
}
