import type { ChosenFile } from '@/app/boards/chosen-files';
import type { Panel } from '@/circuit/player/panel';
import type { Command, Frame, FromWorker, Loaded, LoadStage, ToWorker } from '@/circuit/player/protocol';
import type { Speed } from '@/circuit/player/tick-clock';
import { BoardView } from '@/circuit/view/board-view';
import type { ControlActions } from '@/circuit/view/control-pointer';
import { messageOf } from '@/platform/refusal';
import { BoardSound, type SoundState } from './board-sound';
import { downloadSave } from './download-save';

export type BoardSource = string | ChosenFile[];

export interface Failure {
  /** Without a picture the board still runs; after the others nothing does. */
  kind: 'download' | 'badFile' | 'worker' | 'noWebGl' | 'contextLost';
  cause?: string;
}

export interface PlayerState {
  loading?: { stage: LoadStage | 'downloading'; share?: number };
  failure?: Failure;
  board?: Loaded;
  frame?: Frame;
  states?: Uint16Array;
  sound?: SoundState;
}

export const STARTING: PlayerState = { loading: { stage: 'downloading' } };

/** One board on one page: joins the simulator's worker to the picture and the sound, and tells React what to show. */
export class Session implements ControlActions {
  view: BoardView | undefined;
  sound: BoardSound | undefined;
  private state = STARTING;
  private readonly worker = new Worker(new URL('@/circuit/player/worker.ts', import.meta.url), { type: 'module' });
  private readonly ending = new AbortController();
  /** Where the visitor has put each switch, which a frame may not show yet. */
  private readonly switched = new Map<number, boolean>();

  constructor(
    private readonly stage: HTMLElement,
    source: BoardSource,
    speed: Speed,
    private readonly onChange: (state: PlayerState) => void,
  ) {
    onChange(STARTING);
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.fail({ kind: 'worker', cause: event.message });
    };
    downloadSave(
      typeof source === 'string' ? source : URL.createObjectURL(source[0]?.file ?? new Blob()),
      this.ending.signal,
      (share) => this.update({ loading: { stage: 'downloading', share } }),
    ).then(
      (file) => this.post({ type: 'load', bytes: new Uint8Array(file), speed }, [file]),
      (error: unknown) => this.fail({ kind: 'download', cause: messageOf(error) }),
    );
  }

  /** For what the visitor does, which is also the gesture that allows sound. */
  send(command: Command): void {
    if (command.type === 'reset') this.switched.clear();
    this.post(command);
    this.sound?.noticeGesture();
  }

  toggle(control: number): void {
    const on = !(this.switched.get(control) ?? this.state.board?.panel.controls[control]?.savedOn);
    this.switched.set(control, on);
    this.send({ type: 'set', control, on });
  }

  hold(control: number, down: boolean): void {
    this.send({ type: 'set', control, on: down });
  }

  end(): void {
    if (this.ending.signal.aborted) return;
    this.ending.abort();
    this.worker.terminate();
    this.sound?.dispose();
    this.closeView();
  }

  private post(message: ToWorker, transfer: Transferable[] = []): void {
    this.worker.postMessage(message, transfer);
  }

  private update(change: PlayerState): void {
    if (this.ending.signal.aborted) return;
    this.state = { ...this.state, ...change };
    this.onChange(this.state);
  }

  private fail(failure: Failure): void {
    this.update({ failure, loading: undefined, board: undefined, frame: undefined, sound: undefined });
    this.end();
  }

  private receive(message: FromWorker): void {
    if (message.type === 'frame') this.showFrame(message);
    else if (message.type === 'stage') this.update({ loading: { stage: message.stage } });
    else if (message.type === 'loaded') this.begin(message);
    else if (message.type === 'badFile') this.fail({ kind: 'badFile', cause: message.message });
    else this.sound?.hear(message);
  }

  private begin(board: Loaded): void {
    this.update({ board, loading: undefined });
    this.openView();
    this.openSound(board.panel);
    this.post({ type: 'wantFrame' });
    this.post({ type: 'play' });
  }

  private showFrame(frame: Frame): void {
    if (frame.states) this.view?.show(frame.states);
    this.update({ frame, states: frame.states ?? this.state.states });
    requestAnimationFrame(() => this.post({ type: 'wantFrame' }));
  }

  /** Also brings the picture back after its context was lost, with the board running on as it was. */
  openView(): void {
    const { board, states } = this.state;
    if (!board) return;
    const canvas = document.createElement('canvas');
    canvas.className = 'absolute inset-0 size-full';
    const context = BoardView.contextOf(canvas);
    this.update({ failure: context ? undefined : { kind: 'noWebGl' } });
    if (!context) return;
    canvas.addEventListener('webglcontextlost', () => canvas.isConnected && this.loseView());
    this.stage.append(canvas);
    const style = getComputedStyle(this.stage);
    const fonts = { sans: style.getPropertyValue('--font-sans'), mono: style.getPropertyValue('--font-mono') };
    try {
      this.view = new BoardView(canvas, context, board, fonts, this);
      this.view.rig.listenToKeys(this.stage);
      if (states) this.view.show(states);
    } catch (error) {
      this.loseView(messageOf(error));
    }
  }

  private loseView(cause?: string): void {
    this.closeView();
    this.update({ failure: { kind: 'contextLost', cause } });
  }

  private closeView(): void {
    this.view?.dispose();
    this.view = undefined;
    this.stage.replaceChildren();
  }

  private openSound({ sounds }: Panel): void {
    if (sounds.length === 0) return;
    this.sound = new BoardSound(sounds, (sound) => {
      this.post({ type: 'listen', on: sound.status === 'on' });
      this.update({ sound });
    });
    if (navigator.userActivation?.hasBeenActive) this.sound.noticeGesture();
  }
}
