// Runs in Chromium: the player's own session, with its worker and its view, and Logigator in a second worker.
import { type PlayerState, Session } from '@/app/boards/_player/session';
import type { PeerRequest } from './logigator-worker';

const MAX_WAIT_MS = 60_000;

const fetchBytes = async (url: string) => new Uint8Array(await (await fetch(url)).arrayBuffer());
const nextFrame = () => new Promise(requestAnimationFrame);

class Stage {
  private state: PlayerState = {};
  private readonly session = new Session(document.body, '/save', { speed: Infinity }, (state) => {
    this.state = state;
  });
  private peer: Worker | undefined;

  /** Resolves with the board loaded and paused, and gives its tick. */
  async open(): Promise<number> {
    await this.until(({ frame }) => frame?.playing);
    return this.pause();
  }

  /** Plays at unlimited speed, and gives the tick that it reached. */
  async play(milliseconds: number): Promise<number> {
    this.session.send({ type: 'play' });
    await Promise.all([
      this.until(({ frame }) => frame?.playing),
      new Promise((resolve) => setTimeout(resolve, milliseconds)),
    ]);
    return this.pause();
  }

  states(): string {
    return this.state.states!.join('');
  }

  async openPeer(): Promise<void> {
    const [source, wasmBinary, circuit] = await Promise.all([
      fetch('/logigator.js').then((response) => response.text()),
      fetchBytes('/logigator.wasm'),
      fetch('/circuit').then((response) => response.json()),
    ]);
    this.peer = new Worker('/logigator-worker.js');
    await this.askPeer({ build: { source, wasmBinary }, circuit });
  }

  /** Meanwhile the view is given states on every frame, so it draws as it does while our worker plays. */
  async runPeer(ticks: number): Promise<void> {
    let done = false;
    const running = this.askPeer({ ticks }).finally(() => {
      done = true;
    });
    await this.until(({ states }) => {
      this.session.view!.show(states!);
      return done;
    });
    await running;
  }

  askPeer(request: PeerRequest): Promise<number[]> {
    const peer = this.peer!;
    return new Promise((resolve, reject) => {
      peer.onmessage = ({ data }) => resolve(data);
      peer.onerror = ({ message }) => reject(new Error(message));
      peer.postMessage(request);
    });
  }

  private async pause(): Promise<number> {
    this.session.send({ type: 'pause' });
    await this.until(({ frame }) => !frame!.playing);
    return this.state.frame!.tick;
  }

  private async until(isReached: (state: PlayerState) => unknown): Promise<void> {
    const deadlineMs = performance.now() + MAX_WAIT_MS;
    while (!this.state.failure && !isReached(this.state)) {
      if (performance.now() > deadlineMs) throw new Error('The player did not answer in time.');
      await nextFrame();
    }
    if (this.state.failure) throw new Error(`The player failed: ${JSON.stringify(this.state.failure)}`);
  }
}

Object.assign(window, { stage: new Stage() });

export type { Stage };
