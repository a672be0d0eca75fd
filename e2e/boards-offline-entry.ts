import { Offline } from 'tone';
import { openSpeakers } from '@/app/boards/_player/speakers';
import { loadBoard } from '@/circuit/parts/board';
import { layOut } from '@/circuit/parts/layout';
import { findPanel } from '@/circuit/player/panel';
import { Playback } from '@/circuit/player/playback';

/** Plays a board as its page does, but on a made-up clock and into a buffer. The board's clock wakes late and unevenly. */
export async function render(id: string, speed: number, seconds: number, sampleRate: number): Promise<string> {
  const board = loadBoard(new Uint8Array(await (await fetch(`/api/v1/boards/${id}/file`)).arrayBuffer()));
  const panel = findPanel(board, layOut(board));
  const rendered = await Offline(
    async () => {
      let nowMs = 0;
      const { scheduler } = await openSpeakers(panel.sounds, () => nowMs / 1000);
      const playback = new Playback(board, panel, speed, {
        nowMs: () => nowMs,
        report: (report) => report.type !== 'frame' && scheduler.hear(report),
      });
      playback.obey({ type: 'listen', on: true });
      playback.obey({ type: 'play' });
      for (let wake = 0; nowMs < seconds * 1000; wake++) nowMs += playback.advance() + 1 + ((wake * 37) % 60);
    },
    seconds,
    2,
    sampleRate,
  );
  // As text, which leaves the browser many times faster than an array of numbers.
  return rendered.toMono().getChannelData(0).join();
}
