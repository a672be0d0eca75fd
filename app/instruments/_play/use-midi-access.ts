import { useEffect, useState } from 'react';

export interface MidiAccess {
  state: 'off' | 'on' | 'refused' | 'unsupported';
  /** The keyboards that are plugged in now. */
  inputs: MIDIInput[];
  /** The browser asks the visitor, so call it from a click. */
  ask(): void;
}

export function useMidiAccess(): MidiAccess {
  const [state, setState] = useState<MidiAccess['state']>('off');
  const [access, setAccess] = useState<MIDIAccess>();
  const [inputs, setInputs] = useState<MIDIInput[]>([]);

  useEffect(() => {
    if (!access) return;
    const list = () => setInputs([...access.inputs.values()].filter((input) => input.state === 'connected'));
    list();
    access.addEventListener('statechange', list);
    return () => access.removeEventListener('statechange', list);
  }, [access]);

  async function ask() {
    if (!navigator.requestMIDIAccess) return setState('unsupported');
    try {
      setAccess(await navigator.requestMIDIAccess());
      setState('on');
    } catch {
      setState('refused');
    }
  }

  return { state, inputs, ask };
}
