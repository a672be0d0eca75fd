// Runs in the page: renders with the sampler as a Tone.js user would.
import * as Tone from 'tone';
import { bankFolder } from '@/audio/generated-files';
import { SfzSampler } from '@/audio/sfz-sampler';

const render = async (seconds, play) => [...(await Tone.Offline(play, seconds, 2, 48_000)).getChannelData(0)];

export const onTransport = () =>
  render(1.5, async ({ transport }) => {
    const sampler = new SfzSampler().toDestination();
    await sampler.load(bankFolder, 'Waves.Sine.sfz');
    transport.schedule((time) => sampler.triggerAttackRelease('A4', 0.25, time), 0.25);
    transport.schedule((time) => sampler.triggerAttackRelease(523.25, '8n', time), 1);
    transport.start(0);
  });
