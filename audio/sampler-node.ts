import { type BaseContext, connect, type Param, ToneAudioNode, type Unit, Volume } from 'tone';
import type { EngineOptions, SoundingRegion } from './engine/engine';
import { type EngineEvent, EVENT, packEvents } from './engine/events';
import { bankFolder, WORKLET_URL } from './generated-files';
import type { Progress } from './load-instrument';
import type { Song } from './midi-song';
import { type LoadListener, SampleLoader } from './sample-loader';
import { clamp } from './sfz/opcodes';
import type { InstrumentFolder } from './sfz/paths';
import type { Instrument, Region } from './sfz/region';
import type { Warning } from './sfz/warnings';
import { PROCESSOR_NAME, type SyncReply, type WorkletMessage, type WorkletReport } from './worklet-messages';

export const DEFAULT_MEMORY_LIMIT_BYTES = 512 * 2 ** 20;

export interface SamplerNodeOptions extends EngineOptions, LoadListener {
  context?: BaseContext;
  /** In decibels. */
  volume?: number;
}

/** A Tone.js source whose sound comes from one engine in one worklet. Subclasses say how it is played. */
export abstract class SamplerNode extends ToneAudioNode {
  readonly input = undefined;
  readonly output: Volume;
  readonly volume: Param<'decibels'>;
  private readonly worklet: Promise<AudioWorkletNode>;
  private readonly loader: SampleLoader;
  private unsent: EngineEvent[] = [];
  private readonly awaitingSync: ((reply: SyncReply) => void)[] = [];

  constructor(options: SamplerNodeOptions) {
    const { context, limit, volume = 0, memoryLimitBytes = DEFAULT_MEMORY_LIMIT_BYTES } = options;
    super(context ? { context } : {});
    this.output = new Volume({ context: this.context, volume });
    this.volume = this.output.volume;
    this.loader = new SampleLoader((name, sample) => {
      this.post({ type: 'sample', name, sample }, [...new Set(sample?.channels.map((each) => each.buffer))]);
    }, options);
    // An offline render cannot wait for a sample to be loaded again, so it evicts none.
    this.worklet = this.startWorklet(this.context.isOffline ? { limit } : { limit, memoryLimitBytes });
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
    this.flush();
    this.post({ type: 'cancel' });
    return this;
  }

  /** Schedules a song that was read at this context's sample rate, on the parts that it names. */
  playSong({ events }: Song, time?: Unit.Time): this {
    const start = this.toSeconds(time);
    for (const { frame, ...event } of events) this.send(start + frame / this.context.sampleRate, event);
    return this;
  }

  /** The regions that sound now, each with the note that started it. */
  async sounding(): Promise<SoundingRegion[]> {
    return (await this.handled()).sounding;
  }

  override dispose(): this {
    if (this.disposed) return this;
    super.dispose();
    this.loader.stop();
    this.answerAll();
    const close = (node: AudioWorkletNode) => {
      node.port.postMessage({ type: 'dispose' } satisfies WorkletMessage);
      // A port that is listened to keeps its node from being collected.
      node.port.onmessage = node.onprocessorerror = null;
      node.disconnect();
    };
    this.worklet.then(close).catch(() => {});
    return this;
  }

  /** A sample that has not been loaded from `folder` is loaded when a note asks for it. */
  protected setPart(part: number | number[], instrument: Instrument, folder = bankFolder): void {
    const { regions, curves, controllers } = instrument;
    const parts = [part].flat();
    const prefix = this.loader.register(parts, folder, regions);
    this.flush();
    this.post({ type: 'parts', parts, instrument: { regions, curves, controllers }, prefix });
  }

  /** Resolves once the worklet can play the regions, or as many of them as fit in `maxBytes`. */
  protected async loadRegions(
    folder: InstrumentFolder,
    regions: Region[],
    onProgress?: Progress,
    maxBytes?: number,
  ): Promise<Warning[]> {
    const warnings = await this.loader.preload(folder, regions, onProgress, maxBytes);
    await this.handled();
    return warnings;
  }

  /** The events of one task travel in one message. */
  protected send(seconds: number, event: Omit<EngineEvent, 'frame'>): this {
    if (!Number.isFinite(seconds)) throw new RangeError(`A note's time must be a number of seconds, not ${seconds}.`);
    const frame = Math.round(seconds * this.context.sampleRate);
    if (this.unsent.push({ ...event, frame }) === 1) queueMicrotask(() => this.flush());
    const { kind, part = 0, number = 0, value = 0 } = event;
    if (kind === EVENT.noteOn && value > 0) this.loader.expectNote(part, number, clamp(Math.round(value), 1, 127));
    else if (kind === EVENT.controller) this.loader.expectController(part);
    return this;
  }

  private flush(): void {
    if (this.unsent.length === 0) return;
    const events = packEvents(this.unsent);
    this.unsent = [];
    this.post({ type: 'events', events }, [events.buffer]);
  }

  protected post(message: WorkletMessage, transfer: (ArrayBufferLike | MessagePort)[] = []): void {
    if (this.disposed) return;
    this.worklet.then((node) => node.port.postMessage(message, transfer as ArrayBuffer[])).catch(() => {});
  }

  /** Resolves when the worklet has taken in all that was sent. */
  private async handled(): Promise<SyncReply> {
    this.flush();
    await this.worklet;
    const reply = await new Promise<SyncReply>((resolve) => {
      this.awaitingSync.push(resolve);
      if (this.disposed) this.answerAll();
      this.post({ type: 'sync' });
    });
    if (reply.error) throw new Error(reply.error);
    return reply;
  }

  /** For when the worklet will not answer. */
  private answerAll(error?: string): void {
    for (const reply of this.awaitingSync.splice(0)) reply({ type: 'synced', error, sounding: [] });
  }

  private receive(report: WorkletReport): void {
    if (report.type === 'synced') this.awaitingSync.shift()?.(report);
    else if (report.type === 'evicted') this.loader.forget(report.names);
    else for (const name of report.names) this.loader.demand(name);
  }

  private async startWorklet(processorOptions: EngineOptions): Promise<AudioWorkletNode> {
    await this.context.addAudioWorkletModule(WORKLET_URL);
    const options = { numberOfInputs: 0, outputChannelCount: [2], processorOptions };
    const node = this.context.createAudioWorkletNode(PROCESSOR_NAME, options);
    node.port.onmessage = ({ data }: MessageEvent<WorkletReport>) => this.receive(data);
    node.onprocessorerror = () => this.answerAll('The sampler could not start in this browser.');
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
      await this.loader.settled();
      await this.handled();
      return startRendering();
    };
  }
}
