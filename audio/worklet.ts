// The entry of the AudioWorklet's bundle.
import { Conductor, conduct } from './conductor';
import { Engine, type EngineOptions } from './engine/engine';
import { PROCESSOR_NAME, type SyncReply, type WorkletMessage } from './worklet-messages';

// The worklet's globals, declared here because their type package cannot be used beside the DOM's.
declare const sampleRate: number;
declare const currentFrame: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof SamplerProcessor): void;

class SamplerProcessor extends AudioWorkletProcessor {
  private engine: Engine | undefined;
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

  private handle(message: WorkletMessage): void {
    if (message.type === 'sample') this.engine?.addSample(message.path, message.sample);
    else if (message.type === 'part') this.engine?.setPart(message.part, message.instrument);
    else if (message.type === 'events') this.engine?.schedule(message.events);
    else if (message.type === 'conduct')
      conduct(message.port, new Conductor(this.engine!, message.roles, sampleRate), () => currentFrame);
    else if (message.type === 'cancel') this.engine?.cancel();
    else if (message.type === 'dispose') this.engine = undefined;
    else {
      this.port.postMessage({ error: this.error } satisfies SyncReply);
      this.error = undefined;
    }
  }

  process(_inputs: Float32Array[][], outputs: Float32Array[][]): boolean {
    this.engine?.render(currentFrame, outputs[0]![0]!, outputs[0]![1]!);
    return this.engine !== undefined;
  }
}

registerProcessor(PROCESSOR_NAME, SamplerProcessor);
