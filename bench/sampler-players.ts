// Runs in Chromium. Each player is loaded with the same recording, and then given its notes in its own best way.
import {
  BasicInstrument,
  BasicMIDI,
  BasicPreset,
  BasicSoundBank,
  EmptySample,
  GeneratorTypes,
  MIDIBuilder,
} from 'spessasynth_core';
import { Context, OfflineContext, Sampler } from 'tone';
import { encodeWav } from '@/audio/samples/wav';
import { noteName } from '@/audio/sfz/note-names';
import { SfzSampler } from '@/audio/sfz-sampler';
import {
  lengthOf,
  type Note,
  RELEASE_SECONDS,
  ROOT_KEY,
  recording,
  SAMPLE_RATE,
  WORKLOADS,
  type WorkloadName,
} from './sampler-workloads';

/** The parts that we use of the peers, which are installed only for the benchmark. */
interface Peers {
  smplr: {
    Sampler(context: BaseAudioContext, options: object): { ready: Promise<void>; start(note: object): void };
  };
  WorkletSynthesizer: new (
    context: BaseAudioContext,
    options: object,
  ) => {
    connect(node: AudioNode): void;
    setSystemParameter(name: string, value: unknown): void;
    startOfflineRender(options: object): Promise<void>;
  };
}

/** Loads, which is not timed, and gives the function that schedules and renders, which is. */
type Player = (
  notes: Note[],
  peers: Peers,
) => Promise<() => Promise<{ getChannelData(channel: number): Float32Array }>>;

const LOOKAHEAD_SECONDS = 0.04;
const channels = recording();

function recordingBuffer(): AudioBuffer {
  const buffer = new AudioBuffer({ length: channels[0]!.length, numberOfChannels: 2, sampleRate: SAMPLE_RATE });
  for (const [channel, values] of channels.entries()) buffer.copyToChannel(values, channel);
  return buffer;
}

const plainContext = (notes: Note[]) =>
  new OfflineAudioContext(2, Math.ceil(lengthOf(notes) * SAMPLE_RATE), SAMPLE_RATE);

/**
 * For players that make audio nodes for each note. A node costs time from the moment that it exists, so they get
 * their notes shortly before they sound, as they would when playing live.
 */
function renderJustInTime(context: OfflineAudioContext, notes: Note[], playAll: (due: Note[]) => void) {
  const byWindow = Map.groupBy(notes, ({ start }) => Math.floor(start / LOOKAHEAD_SECONDS));
  for (let window = 0; window * LOOKAHEAD_SECONDS < notes.at(-1)!.start; window++) {
    context.suspend(window * LOOKAHEAD_SECONDS).then(() => {
      playAll(byWindow.get(window + 1) ?? []);
      return context.resume();
    });
  }
  return context.startRendering();
}

function playOnTone(sampler: Sampler | SfzSampler, notes: Note[]): void {
  for (const { key, seconds, start } of notes) sampler.triggerAttackRelease(noteName(key), seconds, start, 1);
}

/** A SoundFont's samples are mono, so a stereo one is two zones. */
function soundFont(): ArrayBuffer {
  const instrument = new BasicInstrument();
  for (const [channel, values] of channels.entries()) {
    const sample = Object.assign(new EmptySample(), { name: `side ${channel}`, originalKey: ROOT_KEY });
    sample.setAudioData(values, SAMPLE_RATE);
    const zone = instrument.createZone(sample);
    zone.setGenerator(GeneratorTypes.pan, channel === 0 ? -500 : 500);
    zone.setGenerator(GeneratorTypes.releaseVolEnv, Math.round(1200 * Math.log2(RELEASE_SECONDS)));
  }
  const bank = new BasicSoundBank();
  const preset = new BasicPreset(bank);
  preset.createZone(instrument);
  bank.addCompletePresets([preset]);
  return bank.writeSF2();
}

function midiOf(notes: Note[]): BasicMIDI {
  const midi = new MIDIBuilder({ timeDivision: 500, initialTempo: 120 });
  for (const { key, start, seconds, copy } of notes) {
    midi.noteOn(Math.round(1000 * start), 0, copy, key, 127);
    midi.noteOff(Math.round(1000 * (start + seconds)), 0, copy, key);
  }
  midi.flush();
  return BasicMIDI.fromArrayBuffer(midi.writeMIDI());
}

const PLAYERS = {
  async Backplane(notes) {
    const context = new OfflineContext(2, lengthOf(notes), SAMPLE_RATE);
    const sfz = `<region> sample=tone.wav pitch_keycenter=${ROOT_KEY} ampeg_release=${RELEASE_SECONDS}`;
    const read = async (path: string) =>
      path === 'tone.sfz' ? new TextEncoder().encode(sfz) : encodeWav({ channels, sampleRate: SAMPLE_RATE });
    const sampler = new SfzSampler({ context }).toDestination();
    await sampler.load({ read }, 'tone.sfz');
    return () => {
      playOnTone(sampler, notes);
      return context.render(false);
    };
  },
  async 'Tone.Sampler'(notes) {
    const plain = plainContext(notes);
    const context = new Context({ context: plain as unknown as AudioContext, clockSource: 'offline', lookAhead: 0 });
    const sampler = new Sampler({ context, urls: { [ROOT_KEY]: recordingBuffer() }, release: RELEASE_SECONDS });
    sampler.toDestination();
    return () =>
      renderJustInTime(plain, notes, (due) => {
        // Its clock is what frees the nodes of ended notes.
        context.emit('tick');
        playOnTone(sampler, due);
      });
  },
  async smplr(notes, { smplr }) {
    const context = plainContext(notes);
    const sampler = smplr.Sampler(context, {
      buffers: { [noteName(ROOT_KEY)]: recordingBuffer() },
      decayTime: RELEASE_SECONDS,
      detune: 0,
      lpfCutoffHz: 20_000,
    });
    await sampler.ready;
    return () =>
      renderJustInTime(context, notes, (due) => {
        for (const { key, seconds, start } of due) {
          sampler.start({ note: key, time: start, duration: seconds, velocity: 127 });
        }
      });
  },
  async spessasynth(notes, { WorkletSynthesizer }) {
    const context = plainContext(notes);
    await context.audioWorklet.addModule('/spessasynth.js');
    const synthesizer = new WorkletSynthesizer(context, { eventsEnabled: false });
    synthesizer.connect(context.destination);
    synthesizer.setSystemParameter('effectsEnabled', false);
    synthesizer.setSystemParameter('voiceCap', 640);
    await synthesizer.startOfflineRender({
      midiSequence: midiOf(notes),
      loopCount: 0,
      soundBankList: [{ bankOffset: 0, soundBankBuffer: soundFont() }],
      sequencerOptions: { skipToFirstNoteOn: false },
    });
    return () => context.startRendering();
  },
} satisfies Record<string, Player>;

export type PlayerName = keyof typeof PLAYERS;

/** The three steps of one measurement, which the benchmark calls from outside the browser. */
export function createStage(peers: Peers) {
  let play: Awaited<ReturnType<Player>>;
  let output: Float32Array;
  return {
    async load(player: PlayerName, workload: WorkloadName) {
      play = await PLAYERS[player](WORKLOADS[workload], peers);
    },
    async play() {
      output = (await play()).getChannelData(0);
    },
    listen: (fromSeconds: number, toSeconds: number) => [
      ...output.subarray(fromSeconds * SAMPLE_RATE, toSeconds * SAMPLE_RATE),
    ],
  };
}
