import { useEffect, useRef, useState } from 'react';
import type { LiveInstrument } from '@/app/instruments/live-instrument';
import { messageOf } from '@/platform/refusal';
import { saveAs } from '@/ui/save-as';
import type { MidiFile } from './midi-file';

const CLOCK_MILLISECONDS = 100;

async function loadPerformance() {
  // Keeps the sampler out of the server's bundle, where its decoders do not build.
  if (typeof window !== 'undefined') return import('./performance');
  throw new Error('Songs play in a browser.');
}

/** Plays a MIDI file. It stops when the file or the instrument changes. */
export function useSong(
  live: LiveInstrument | undefined,
  file: MidiFile | undefined,
  onFailure: (cause: string) => void,
) {
  const [isPlaying, setPlaying] = useState(false);
  const [loadedShare, setLoadedShare] = useState<number>();
  const [seconds, setSeconds] = useState(0);
  const playing = useRef<AbortController>(undefined);

  // biome-ignore lint/correctness/useExhaustiveDependencies: either change stops it
  useEffect(() => () => playing.current?.abort(), [live, file]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: another song starts at its beginning
  useEffect(() => setSeconds(0), [file?.bytes]);

  async function play(fromSeconds = seconds) {
    if (!live || !file) return;
    playing.current?.abort();
    const stopper = new AbortController();
    playing.current = stopper;
    const { signal } = stopper;
    let clock: ReturnType<typeof setInterval> | undefined;
    const end = () => {
      clearInterval(clock);
      setPlaying(false);
      setLoadedShare(undefined);
    };
    signal.addEventListener('abort', end);
    setPlaying(true);
    try {
      await live.wake();
      const { perform } = await loadPerformance();
      const onProgress = (share: number) => signal.aborted || setLoadedShare(share);
      const position = await perform(live, file, fromSeconds, { signal, onProgress });
      signal.throwIfAborted();
      setLoadedShare(undefined);
      clock = setInterval(() => {
        // At the end the last notes are left to ring.
        if (position() >= file.seconds) end();
        setSeconds(position() < file.seconds ? position() : 0);
      }, CLOCK_MILLISECONDS);
    } catch (error) {
      if (!signal.aborted) onFailure(messageOf(error));
      stopper.abort();
    }
  }

  function seek(to: number) {
    setSeconds(to);
    if (isPlaying) void play(to);
  }

  return { isPlaying, loadedShare, seconds, play, seek, stop: () => playing.current?.abort() };
}

/** Renders a MIDI file and has the browser save it. `share` is set while it works. */
export function useWavDownload(onFailure: (cause: string) => void) {
  const [share, setShare] = useState<number>();
  const rendering = useRef<AbortController>(undefined);
  useEffect(() => () => rendering.current?.abort(), []);

  async function download(live: LiveInstrument, file: MidiFile, name: string) {
    rendering.current = new AbortController();
    const { signal } = rendering.current;
    setShare(0);
    try {
      const { renderWav } = await loadPerformance();
      const { wav, warnings } = await renderWav(live, file, { signal, onProgress: setShare });
      saveAs(wav, name);
      return warnings;
    } catch (error) {
      if (!signal.aborted) onFailure(messageOf(error));
    } finally {
      setShare(undefined);
    }
  }

  return { share, download, cancel: () => rendering.current?.abort() };
}
