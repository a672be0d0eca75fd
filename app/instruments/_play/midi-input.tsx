import { Cable } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useEffectEvent } from 'react';
import type { LiveInstrument } from '@/app/instruments/live-instrument';
import { CONTROLLER } from '@/audio/sfz/controller-numbers';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { type Fingers, MIDI_FINGER } from './use-fingers';
import type { MidiAccess } from './use-midi-access';

const [NOTE_OFF, NOTE_ON, CONTROL_CHANGE, BEND] = [0x80, 0x90, 0xb0, 0xe0];
const BEND_CENTRE = 8192;

interface Played {
  live?: LiveInstrument;
  fingers: Fingers;
}

/** Every channel plays the one instrument. A keyboard that is unplugged lets go of its keys, pedal and wheel. */
function Device({ input, live, fingers }: Played & { input: MIDIInput }) {
  const hand = `${MIDI_FINGER} ${input.id} `;
  const letGo = useEffectEvent(() => {
    fingers.liftAll((finger) => finger.startsWith(hand));
    for (const pedal of [CONTROLLER.sustain, CONTROLLER.sostenuto]) live?.control(pedal, 0);
    live?.bend(0);
  });
  const onMessage = useEffectEvent(({ data }: MIDIMessageEvent) => {
    const [status = 0, number = 0, value = 0] = data ?? [];
    const kind = status & 0xf0;
    const finger = `${hand}${status & 0x0f} ${number}`;
    if (kind === NOTE_ON && value > 0) fingers.place(finger, number, value);
    else if (kind === NOTE_ON || kind === NOTE_OFF) fingers.place(finger);
    else if (kind === BEND) live?.bend((value * 128 + number) / BEND_CENTRE - 1);
    else if (kind !== CONTROL_CHANGE) return;
    else if (number === CONTROLLER.allSoundOff || number === CONTROLLER.allNotesOff) letGo();
    else live?.control(number, value);
  });
  useEffect(() => {
    // Unlike addEventListener, this opens the port in every browser.
    input.onmidimessage = (event) => onMessage(event);
    return () => {
      input.onmidimessage = null;
      letGo();
    };
  }, [input]);
  return (
    <Badge tone="teal">
      <Cable />
      {input.name}
    </Badge>
  );
}

export function MidiInput({ midi, ...played }: Played & { midi: MidiAccess }) {
  const t = useTranslations('instruments.midi');
  const { state, inputs } = midi;
  function connect() {
    // A MIDI message is no gesture, so sound must start with this click.
    void played.live?.wake();
    midi.ask();
  }
  return (
    <div aria-live="polite" className="ml-auto flex flex-wrap items-center justify-end gap-2 text-xs text-muted">
      {inputs.map((input) => (
        <Device key={input.id} input={input} {...played} />
      ))}
      {state !== 'off' && inputs.length === 0 && t(state)}
      {(state === 'off' || state === 'refused') && (
        <Button className="text-ink" onClick={connect}>
          <Cable />
          {t('connect')}
        </Button>
      )}
    </div>
  );
}
