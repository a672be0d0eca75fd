import { type BaseContext, connect, type Param, ToneAudioNode, Volume } from 'tone';
import type { EngineOptions } from './engine/engine';
import { type EngineEvent, EVENT, packEvents } from './engine/events';
import { WORKLET_URL } from './generated-files';
import { loadSamples, type Progress } from './load-instrument';
import type { InstrumentFolder } from './sfz/paths';
import type { Instrument, Region } from './sfz/region';
import type { Warning } from './sfz/warnings';
import { PROCESSOR_NAME, type SyncReply, type WorkletMessage } from './worklet-messages';

export interface SamplerNodeOptions extends EngineOptions {
  context?: BaseContext;
}

/** A Tone.js source whose sound comes from one engine in one worklet. Subclasses say how it is played. */
export abstract class SamplerNode extends ToneAudioNode {
  readonly input = undefined;
  readonly output: Volume;
  readonly volume: Param<'decibels'>;
  private readonly worklet: Promise<AudioWorkletNode>;
  private unsent: EngineEvent[] = [];
  private readonly awaitingSync: ((reply: SyncReply) => void)[] = [];

  constructor({ context, limit }: SamplerNodeOptions) {
    super(context ? { context } : {});
    this.output = new Volume({ context: this.context });
    this.volume = this.output.volume;
    this.worklet = this.startWorklet({ limit });
    // Whoever loads an instrument is told of a failure, through `handled`.
    this.worklet.catch(() => {});
    if (this.context.isOffline) this.holdOfflineRender();
  }

  /** Releases every note, at `time` on the audio clock or now. */
  releaseAll(time = this.immediate()): this {
    return this.send(time, { kind: EVENT.noteOff });
  }

  /** Drops every note that has been scheduled, and fades out all that sounds. */
  cancel(): this {
    this.unsent = [];
    this.post({ type: 'cancel' });
    return this;
  }

  override dispose(): this {
    super.dispose();
    this.post({ type: 'dispose' });
    this.worklet.then((node) => node.disconnect()).catch(() => {});
    return this;
  }

  protected setPart(part: number, { regions, curves, controllers }: Instrument): void {
    this.post({ type: 'part', part, instrument: { regions, curves, controllers } });
  }

  /** Resolves once the worklet can play the regions. */
  protected async loadRegions(folder: InstrumentFolder, regions: Region[], onProgress?: Progress): Promise<Warning[]> {
    const warnings = await loadSamples(
      // What is left of a load is not worth fetching once the node is gone.
      { read: async (path) => (this.disposed ? undefined : folder.read(path)) },
      regions,
      (path, sample) =>
        this.post({ type: 'sample', path, sample }, [...new Set(sample.channels.map((each) => each.buffer))]),
      onProgress,
    );
    if (this.disposed) return [];
    await this.handled();
    return warnings;
  }

  /** The events of one task travel in one message. */
  protected send(seconds: number, event: Omit<EngineEvent, 'frame'>): this {
    if (!Number.isFinite(seconds)) throw new RangeError(`A note's time must be a number of seconds, not ${seconds}.`);
    const frame = Math.round(seconds * this.context.sampleRate);
    if (this.unsent.push({ ...event, frame }) === 1) queueMicrotask(() => this.flush());
    return this;
  }

  private flush(): void {
    if (this.unsent.length === 0) return;
    const events = packEvents(this.unsent);
    this.unsent = [];
    this.post({ type: 'events', events }, [events.buffer]);
  }

  protected post(message: WorkletMessage, transfer: (ArrayBufferLike | MessagePort)[] = []): void {
    this.worklet.then((node) => node.port.postMessage(message, transfer as ArrayBuffer[])).catch(() => {});
  }

  /** Resolves when the worklet has taken in all that was sent. */
  private async handled(): Promise<void> {
    this.flush();
    await this.worklet;
    const { error } = await new Promise<SyncReply>((resolve) => {
      this.awaitingSync.push(resolve);
      this.post({ type: 'sync' });
    });
    if (error) throw new Error(error);
  }

  private async startWorklet(processorOptions: EngineOptions): Promise<AudioWorkletNode> {
    await this.context.addAudioWorkletModule(WORKLET_URL);
    const options = { numberOfInputs: 0, outputChannelCount: [2], processorOptions };
    const node = this.context.createAudioWorkletNode(PROCESSOR_NAME, options);
    node.port.onmessage = ({ data }: MessageEvent<SyncReply>) => this.awaitingSync.shift()?.(data);
    node.onprocessorerror = () => {
      for (const reply of this.awaitingSync.splice(0)) reply({ error: 'The sampler could not start in this browser.' });
    };
    if (!this.disposed) connect(node, this.output);
    return node;
  }

  /**
   * Tone.Offline runs the Transport and starts rendering in one go, and rendering outruns messages to a worklet.
   * Nothing in between can wait, so the start itself does.
   */
  private holdOfflineRender(): void {
    const offline = this.context.rawContext as OfflineAudioContext;
    const startRendering = offline.startRendering.bind(offline);
    offline.startRendering = async () => {
      if (!this.disposed) await this.handled();
      return startRendering();
    };
  }
}
