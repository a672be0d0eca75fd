import { bindScripts } from '@/circuit/mods/bind-scripts';
import { fileFromBlob } from '@/circuit/open/dropped-file';
import { openBoard } from '@/circuit/open/open-board';
import { describeBoard } from '@/circuit/parts/describe-board';
import { layOut } from '@/circuit/parts/layout';
import { attachedReplay, packWithReplay } from '@/circuit/replay/attached-replay';
import { SaveError } from '@/circuit/save/save-error';
import { DEFAULT_TICKS_PER_SECOND } from '@/circuit/sim/simulator';
import { BoxMaker } from '@/circuit/view/box-maker';
import type { Chunk } from '@/circuit/view/boxes';
import { buildScenery } from '@/circuit/view/scenery';
import { Inspector } from './inspector';
import { findPanel } from './panel';
import { Playback } from './playback';
import { type FromWorker, HEARTBEAT_MS, type Load, type ToWorker } from './protocol';
import { Responder } from './responder';
import { fixedSpeed } from './tick-clock';

// Browsers slow down a hidden tab's timers and stop its animation frames, but leave a worker's timers alone.

const report = (message: FromWorker, transfer: Transferable[] = []) => postMessage(message, { transfer });

let playback: Playback | undefined;
let responder: Responder | undefined;
let boxes: BoxMaker | undefined;
let inspector: Inspector | undefined;
/** Leads straight to the audio thread. */
let speakers: MessagePort | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** A chain of zero timeouts is held to 4 ms each, which would halve the top speed. A message to ourselves is not. */
const wakeUp = new MessageChannel();
let wakeUpSent = false;
wakeUp.port1.onmessage = () => {
  wakeUpSent = false;
  advance();
};

function advance(): void {
  clearTimeout(timer);
  const dueMs = playback?.advance();
  const waitMs = responder?.advance() ? 0 : dueMs;
  if (waitMs === undefined) return;
  if (waitMs > 0) timer = setTimeout(advance, Math.ceil(waitMs));
  else if (!wakeUpSent) {
    wakeUpSent = true;
    wakeUp.port2.postMessage(null);
  }
}

const buffersOf = (chunks: Chunk[]) => chunks.map((chunk) => chunk.boxes.buffer);

async function load({ files, speed: chosenSpeed, bindings: given = [], playsReplay }: Load): Promise<void> {
  report({ type: 'stage', stage: 'reading' });
  const opened = await openBoard(files.map(({ path, file }) => fileFromBlob(path, file)));
  const { title, world, warnings } = opened;
  const attached = playsReplay ? attachedReplay(opened) : undefined;
  const typeIds = new Set(opened.board.save.types.map(({ id }) => id));
  const bindings = (attached?.bindings ?? given).filter(({ typeId }) => typeIds.has(typeId));
  const board = bindScripts(opened.board, bindings);
  report({ type: 'stage', stage: 'building' });
  const layout = layOut(board);
  const panel = findPanel(board, layout, world.palettes);
  boxes = new BoxMaker(board, layout, panel);
  const scenery = buildScenery(board, layout, panel, boxes);
  inspector = new Inspector(board, layout, boxes);
  report({ type: 'stage', stage: 'starting' });
  const speed = chosenSpeed ?? fixedSpeed(world.ticksPerSecond ?? DEFAULT_TICKS_PER_SECOND);
  playback = new Playback(board, panel, speed, {
    nowMs: () => performance.now(),
    report: (message) =>
      message.type === 'frame'
        ? report(message, message.states ? [message.states.buffer] : [])
        : speakers?.postMessage(message),
  });
  responder = new Responder({ board, layout, panel }, playback.timeline, report, (replay) =>
    packWithReplay(opened, { ...replay, bindings }),
  );
  const { types, placeholderTypes } = describeBoard(board);
  const unknownParts = placeholderTypes.map((id): [string, number] => [id, types[id]!]);
  report(
    {
      type: 'loaded',
      title,
      warnings,
      speed,
      floor: world.floor,
      scenery,
      panel,
      unknownParts,
      bindings,
      replayText: attached?.text,
    },
    buffersOf([...scenery.blocks, ...scenery.wires]),
  );
}

/** A DOMException is a file that was moved or changed after it was chosen. A rejection would never reach the page. */
function refuse(error: unknown): void {
  if (error instanceof SaveError || error instanceof DOMException) report({ type: 'badFile', message: error.message });
  else reportError(error);
}

function obey({ data }: MessageEvent<ToWorker>): void {
  if (data.type === 'load') load(data).catch(refuse);
  else if (data.type === 'ask') responder!.ask(data);
  else if (data.type === 'inspect') {
    const inspection = inspector!.inspect(data.subject);
    report({ type: 'inspection', inspection }, buffersOf(inspection.highlight));
  } else if (data.type === 'wantPegs') {
    const chunks = boxes!.pegs(data.components);
    report({ type: 'pegs', chunks }, buffersOf(chunks));
  } else if (data.type === 'speakers') {
    speakers = data.port;
    speakers.onmessage = obey;
  } else playback?.obey(data);
  advance();
}

addEventListener('message', obey);

setInterval(() => report({ type: 'alive' }), HEARTBEAT_MS);
