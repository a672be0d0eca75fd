import { LIMITS, Timeline } from './timeline';

/** Its clock moves on whenever it is read, so checkpoints are made often, and slices are short. */
export function startTimeline(board, limits = {}, msPerReading = 3) {
  let ms = 0;
  const held = new Set();
  const timeline = new Timeline(board, {
    nowMs: () => (ms += msPerReading),
    limits: { ...LIMITS, ...limits },
    onJump: () => held.clear(),
    onNote: ({ component, on }) => held[on ? 'add' : 'delete'](component),
  });
  const seek = (tick) => {
    const target = timeline.approach(tick);
    while (timeline.tick < target) timeline.runFor(target, 4);
  };
  const heldNotes = () => {
    timeline.simulator.run(0);
    return [...held].sort();
  };
  return { timeline, seek, heldNotes };
}
