// The entry of the AudioWorklet's bundle.
import { Conductor, conduct } from './conductor';
import { Engine, type EngineOptions } from './engine/engine';
import { PROCESSOR_NAME, type WorkletMessage, type WorkletReport } from './worklet-messages';

// The worklet's globals, declared here because their type package cannot be used beside the DOM's.
declare const sampleRate: number;
declare const currentFrame: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof SamplerProcessor): void;

class SamplerProcessor extends AudioWorkletProcessor {
  private engine: Engine | undefined;
  private conductor: Conductor | undefined;
  /** A port that is listened to would keep the engine alive. */
  private readonly ports = [this.port];
  private error: string | undefined;

  constructor({ processorOptions }: { processorOptions: EngineOptions }) {
    super();
    this.engine = new Engine(sampleRate, processorOptions);
    this.port.onmessage = ({ data }: MessageEvent<WorkletMessage>) => {
      try {
        this.handle(data);
      } catch (error) {
        this.error ??= (error as Error).message;
      }
    };
  }

  private report(report: WorkletReport): void {
    this.port.postMessage(report);
  }

  private handle(message: WorkletMessage): void {
    const { engine } = this;
    if (!engine) return;
    if (message.type === 'events') engine.schedule(message.events);
    else if (message.type === 'cancel') engine.cancel();
    else if (message.type === 'listener') this.conductor?.listenFrom(message.listener);
    else if (message.type === 'conduct') {
      this.conductor = new Conductor(engine, message.roles, sampleRate);
      this.ports.push(message.port);
      conduct(message.port, this.conductor, () => currentFrame);
    } else if (message.type === 'parts') {
      for (const part of message.parts) engine.setPart(part, message.instrument, message.prefix);
    } else if (message.type === 'sample') {
      const names = engine.addSample(message.name, message.sample);
      if (names.length > 0) this.report({ type: 'evicted', names });
    } else if (message.type === 'sync') {
      this.report({ type: 'synced', error: this.error, sounding: engine.sounding() });
      this.error = undefined;
    } else {
      this.engine = this.conductor = undefined;
      for (const port of this.ports) port.close();
    }
  }

  process(_inputs: Float32Array[][], outputs: Float32Array[][]): boolean {
    const { engine } = this;
    engine?.render(currentFrame, outputs[0]![0]!, outputs[0]![1]!);
    if (engine?.wantsSamples) this.report({ type: 'wanted', names: engine.takeWantedSamples() });
    return engine !== undefined;
  }
}

registerProcessor(PROCESSOR_NAME, SamplerProcessor);
