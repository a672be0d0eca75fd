import { type LinkProblem, linkedReplayText, replayFor } from '@/app/boards/_replay/replay-link';
import type { ChosenFile } from '@/app/boards/chosen-files';
import type { Binding } from '@/circuit/mods/bind-scripts';
import type { Inspection } from '@/circuit/player/inspector';
import type { Panel } from '@/circuit/player/panel';
import type { Command, Frame, Load, Loaded, LoadStage, Requests } from '@/circuit/player/protocol';
import type { Probe } from '@/circuit/probes/probe';
import type { Replay } from '@/circuit/replay/replay-text';
import { BoardView, type ViewHost } from '@/circuit/view/board-view';
import type { Chunk } from '@/circuit/view/boxes';
import { COLOR_SCHEMES, type ColorScheme } from '@/circuit/view/color-schemes';
import type { Subject } from '@/circuit/view/pick';
import type { PegGroup } from '@/circuit/view/scenery';
import { messageOf } from '@/platform/refusal';
import { BoardKeys, type KeyBindings } from './board-keys';
import { BoardSound, type SoundState } from './board-sound';
import { startWorker } from './board-worker';
import { downloadSave } from './download-save';
import { listenerOf } from './listener';
import { OpenRequests } from './open-requests';

export type BoardSource = string | ChosenFile[];

export interface Failure {
  /** Without a picture the board still runs; after the others nothing does. */
  kind: 'download' | 'badFile' | 'worker' | 'noWebGl' | 'contextLost';
  cause?: string;
}

export interface PlayerState {
  loading?: { stage: LoadStage | 'downloading' | 'player'; share?: number };
  failure?: Failure;
  board?: Loaded;
  frame?: Frame;
  states?: Uint16Array;
  sound?: SoundState;
  keys?: KeyBindings;
  inspection?: Inspection;
  /** What is pointed at, in the picture or elsewhere. */
  pointed?: Subject;
  /** What was last chosen. It stays outlined while nothing is pointed at. */
  selection?: Subject;
  /** Undefined until some are set, by the visitor or a link. */
  probes?: Probe[];
  /** For each probe, its slots in `states`. Undefined for one whose pegs this board lacks. */
  probeNets?: (number[] | undefined)[];
  /** Why the link that was followed does not show its moment. The next command clears it. */
  linkProblem?: LinkProblem;
}

export const STARTING: PlayerState = { loading: { stage: 'player' } };

/** About how much of the worker's loading lies before each stage. */
const STAGE_SHARES: Record<LoadStage, number> = { reading: 0.05, building: 0.3, starting: 0.7 };
/** How far from the middle of the picture the keyboard's pointing reaches. */
const MIDDLE_SLACK_PIXELS = 8;

const isSame = (a?: Subject, b?: Subject) => JSON.stringify(a) === JSON.stringify(b);

/** One board on one page: joins the simulator's worker to the picture and the sound, and tells React what to show. */
export class Session implements ViewHost {
  view: BoardView | undefined;
  sound: BoardSound | undefined;
  keys: BoardKeys | undefined;
  /** Once they have arrived: for `openBoard`, with `bindings`, in a worker of one's own. */
  files: Load['files'] = [];
  bindings: Binding[] | undefined;
  private state = STARTING;
  /** What the board opens on, in place of playing. */
  private replay: Replay | undefined;
  private readonly ending = new AbortController();
  private readonly post = startWorker(
    (message) => {
      if (message.type === 'frame') this.showFrame(message);
      else if (message.type === 'answer') this.requests.settle(message);
      else if (message.type === 'stage') this.update({ loading: { ...message, share: STAGE_SHARES[message.stage] } });
      else if (message.type === 'loaded') void this.begin(message);
      else if (message.type === 'badFile') this.fail({ kind: 'badFile', cause: message.message });
      else if (message.type === 'inspection') this.showInspection(this.outlined && message.inspection);
      else this.addPegs(message.chunks);
    },
    (cause) => this.fail({ kind: 'worker', cause }),
    this.ending.signal,
  );
  private readonly requests = new OpenRequests(this.post);
  private outlined: Subject | undefined;
  private scheme: ColorScheme = COLOR_SCHEMES.game;
  private reducesFlashing = false;
  private placesSound = true;

  constructor(
    private readonly stage: HTMLElement,
    source: BoardSource,
    private readonly options: Omit<Load, 'type' | 'files'>,
    private readonly onChange: (state: PlayerState) => void,
  ) {
    onChange(STARTING);
    stage.addEventListener('keydown', (event) => this.obeyKey(event), { signal: this.ending.signal });
    if (typeof source === 'string') this.download(source);
    else this.load(source);
  }

  /** For what the visitor does, which is also the gesture that allows sound. */
  send(command: Command): void {
    if (this.state.linkProblem) this.update({ linkProblem: undefined });
    this.post(command);
    this.sound?.noticeGesture();
  }

  toggle(control: number): void {
    this.send({ type: 'toggle', control });
  }

  setControls(controls: { control: number; on: boolean }[]): void {
    this.send({ type: 'setMany', controls });
  }

  hold(control: number, down: boolean): void {
    this.send({ type: 'set', control, on: down });
  }

  /** Only once the board has loaded. After the session's end, no answer comes. */
  ask<Name extends keyof Requests>(name: Name, input: Parameters<Requests[Name]>[0]) {
    return this.requests.open(name, input) as Promise<ReturnType<Requests[Name]>>;
  }

  /** Starts the board again. */
  setSeed(seed: number): void {
    this.send({ type: 'replay', moment: { seed, inputs: [], tick: 0 } });
  }

  /** Pauses, and gives what another player needs to show the same. */
  async capture(): Promise<Replay | undefined> {
    this.post({ type: 'pause' });
    const [prints, moment] = await Promise.all([this.ask('prints', undefined), this.ask('moment', undefined)]);
    return moment && { prints, moment, probes: this.state.probes ?? [], camera: this.view?.rig.pose };
  }

  setProbes(probes: Probe[]): void {
    this.update({ probes, probeNets: undefined });
    this.ask(
      'probe',
      probes.map(({ pegs }) => pegs),
    ).then((probeNets) => probes === this.state.probes && this.update({ probeNets }));
  }

  inspect(subject: Subject | undefined): void {
    if (isSame(subject, this.state.pointed)) return;
    this.update({ pointed: subject });
    this.outline();
  }

  select(subject: Subject | undefined): void {
    if (isSame(subject, this.state.selection)) return;
    this.update({ selection: subject });
    this.outline();
  }

  setScheme(scheme: ColorScheme): void {
    this.scheme = scheme;
    this.view?.setScheme(scheme);
  }

  reduceFlashing(on: boolean): void {
    this.reducesFlashing = on;
    this.post({ type: 'reduceFlashing', on });
  }

  placeSound(on: boolean): void {
    this.placesSound = on;
    this.moveListener();
  }

  /** The sound and the captions of pegs follow the camera. */
  cameraMoved(): void {
    this.moveListener();
    if (this.state.inspection) this.update({});
  }

  wantPegs(group: PegGroup): void {
    const waiting = this.state.board?.scenery.laterPegs ?? [];
    waiting.splice(waiting.indexOf(group), 1);
    // A view of an array would be sent with all of the array.
    this.post({ type: 'wantPegs', components: group.components.slice() });
  }

  drawingFailed(error?: unknown): void {
    this.closeView();
    this.update({ failure: { kind: 'contextLost', cause: error === undefined ? undefined : messageOf(error) } });
  }

  /** Also brings the picture back after its context was lost, with the board running on as it was. */
  openView(): void {
    const { board, states } = this.state;
    if (!board) return;
    const canvas = document.createElement('canvas');
    canvas.className = 'absolute inset-0 -z-10 size-full';
    const context = BoardView.contextOf(canvas);
    this.update({ failure: context ? undefined : { kind: 'noWebGl' } });
    if (!context) return;
    canvas.addEventListener('webglcontextlost', () => canvas.isConnected && this.drawingFailed());
    this.stage.append(canvas);
    const style = getComputedStyle(this.stage);
    const fonts = { sans: style.getPropertyValue('--font-sans'), mono: style.getPropertyValue('--font-mono') };
    try {
      this.view = new BoardView(canvas, context, board, fonts, this);
      this.view.setScheme(this.scheme);
      if (states) this.view.show(states);
    } catch (error) {
      this.drawingFailed(error);
    }
  }

  end(): void {
    if (this.ending.signal.aborted) return;
    this.ending.abort();
    this.sound?.dispose();
    this.closeView();
  }

  private outline(): void {
    const subject = this.state.pointed ?? this.state.selection;
    if (isSame(subject, this.outlined)) return;
    this.outlined = subject;
    if (subject) this.post({ type: 'inspect', subject });
    else this.showInspection(undefined);
  }

  private load(files: Load['files']): void {
    this.files = files;
    this.post({ type: 'load', files, ...this.options });
  }

  private download(url: string): void {
    const showShare = (share?: number) => this.update({ loading: { stage: 'downloading', share } });
    showShare();
    downloadSave(url, this.ending.signal, showShare).then(
      (file) => this.load([{ path: '', file }]),
      (error: unknown) => this.fail({ kind: 'download', cause: messageOf(error) }),
    );
  }

  private update(change: PlayerState): void {
    if (this.ending.signal.aborted) return;
    this.state = { ...this.state, ...change };
    this.onChange(this.state);
  }

  private fail(failure: Failure): void {
    this.state = {};
    this.update({ failure });
    this.end();
  }

  private async readReplay(text: string | undefined): Promise<void> {
    this.replay = undefined;
    if (text === undefined) return;
    const replay = replayFor(text, await this.ask('prints', undefined));
    this.update({ linkProblem: typeof replay === 'string' ? replay : undefined });
    if (typeof replay === 'string') return;
    this.replay = replay;
    if (replay.probes.length > 0) this.setProbes(replay.probes);
  }

  private showReplay(): void {
    if (!this.replay) return;
    const { moment, camera } = this.replay;
    if (camera) this.view?.rig.moveTo(camera);
    this.post({ type: 'replay', moment });
  }

  private async begin(board: Loaded): Promise<void> {
    const { signal } = this.ending;
    this.bindings = board.bindings;
    await this.readReplay(linkedReplayText() ?? board.replayText);
    const follow = () => this.readReplay(linkedReplayText()).then(() => this.showReplay());
    addEventListener('hashchange', follow, { signal });
    this.update({ board });
    this.keys = new BoardKeys(board.panel.controls, this.hold.bind(this), (keys) => this.update({ keys }), signal);
    this.post({ type: 'reduceFlashing', on: this.reducesFlashing });
    this.post({ type: 'wantFrame' });
    this.openSound(board.panel);
  }

  private showFrame(frame: Frame): void {
    if (frame.states) this.view?.show(frame.states);
    const isFirst = !this.state.frame;
    this.update({ frame, states: frame.states ?? this.state.states, loading: undefined });
    if (isFirst) {
      this.openView();
      this.showReplay();
      if (!this.replay && !this.state.linkProblem) this.post({ type: 'play' });
    }
    requestAnimationFrame(() => this.post({ type: 'wantFrame' }));
  }

  private addPegs(chunks: Chunk[]): void {
    this.state.board?.scenery.blocks.push(...chunks);
    this.view?.restart();
  }

  private showInspection(inspection: Inspection | undefined): void {
    this.view?.highlight(inspection?.highlight ?? []);
    this.update({ inspection });
  }

  private obeyKey(event: KeyboardEvent): void {
    // One of the board's Keys has taken it.
    if (event.defaultPrevented) return;
    if (event.key === 'Enter' || event.key === 'Escape') {
      const subject = event.key === 'Enter' ? this.view?.hitAt(undefined, MIDDLE_SLACK_PIXELS)?.subject : undefined;
      this.inspect(subject);
      this.select(subject);
    } else if (this.view?.rig.obeyKey(event)) event.preventDefault();
  }

  private closeView(): void {
    this.view?.dispose();
    this.view = undefined;
    this.stage.replaceChildren();
  }

  private moveListener(): void {
    const {
      view,
      state: { board },
    } = this;
    this.sound?.placeFor(this.placesSound && view && board ? listenerOf(view, board.scenery.bounds) : undefined);
  }

  private openSound({ sounds }: Panel): void {
    if (sounds.length === 0) return;
    this.sound = new BoardSound(
      sounds,
      (port) => this.post({ type: 'speakers', port }),
      (sound) => {
        this.post({ type: 'listen', on: sound.status === 'on' });
        this.update({ sound });
      },
    );
    if (navigator.userActivation?.hasBeenActive) this.sound.noticeGesture();
  }
}
