import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { corpusPath, hasCorpus } from '@/testing/corpus';
import { findCrashes } from './find-crashes';
import { compareVersions } from './versions';

const summaries = (text) => findCrashes(text).map(({ exception, frames, repeats }) => [exception, frames, repeats]);

const DIALECTS = {
  'Mono, release': `NullReferenceException: Object reference not set to an instance of an object
  at (wrapper managed-to-native) UnityEngine.Component.get_transform(UnityEngine.Component)
  at LogicWorld.Undo.Apply[T] (T step) [0x0001a] in <9f2c0e6d1b7a4c3d8e5f60718293a4b5>:0
  at LogicWorld.Keys+<>c__DisplayClass4_0.<Press>b__1 () [0x00000] in <9f2c0e6d1b7a4c3d8e5f60718293a4b5>:0`,
  'Mono, with symbols and patched': String.raw`NullReferenceException
  at (wrapper dynamic-method) LogicWorld.Undo.LogicWorld.Undo.Apply_Patch2(LogicWorld.Undo,int)
  at LogicWorld.Keys+<>c.<Press>b__12_0 () [0x00011] in C:\Program Files (x86)\Keys.cs:96
UnityEngine.DebugLogHandler:LogException(Exception, Object)
LogicWorld.Screen:Show()`,
  'Unity log call': `NullReferenceException: Object reference not set
UnityEngine.Debug:LogError (object)
LogicWorld.Undo:Apply<LogicWorld.Step/Wire> (int) (at Assets/Undo.cs:40)
LogicWorld.Keys/<>c__DisplayClass7_0:<Press>b__0 () (at Assets/Keys.cs:7)`,
  '.NET, inside another, behind a prefix': `[12:00:01 ERROR] Unhandled exception. System.AggregateException: One or more errors occurred. (x)
[12:00:01 ERROR]  ---> System.NullReferenceException: Object reference
[12:00:01 ERROR]    at LogicWorld.Undo.Apply[T](T step) in /src/Undo.cs:line 12
[12:00:01 ERROR] --- End of stack trace from previous location ---
[12:00:01 ERROR]    at LogicWorld.Keys.<Press>d__9.MoveNext()
[12:00:01 ERROR]    --- End of inner exception stack trace ---
[12:00:01 ERROR]    at LogicWorld.Server.Run()`,
  '.NET, in German': String.raw`System.Exception: außen ---> System.NullReferenceException: Der Objektverweis
wurde nicht festgelegt.
   bei LogicWorld.Undo.Apply(Int32 step) in C:\src\Undo.cs:Zeile 12.
   bei LogicWorld.Keys.Press()`,
  '.NET, in Japanese': String.raw`System.NullReferenceException: オブジェクト参照
   場所 LogicWorld.Undo.Apply(Int32 step) 場所 C:\src\Undo.cs:行 12
   場所 LogicWorld.Keys.Press()`,
};
const FRAMES = 'LogicWorld.Undo.Apply\nLogicWorld.Keys.Press';

describe('finding crashes', () => {
  it.each(Object.entries(DIALECTS))('gives one fingerprint to a crash as %s writes it', (_, text) => {
    expect(summaries(text)).toEqual([['NullReferenceException', FRAMES, 1]]);
    // Stored groups depend on this value: a change needs a new algorithm version.
    expect(findCrashes(text)[0].fingerprint).toBe('1-0b33fc2b3b232e62');
  });

  it('counts repeats, whatever the line ends and the lines between', () => {
    const entry = fc.tuple(fc.constantFrom(...Object.values(DIALECTS)), fc.lorem());
    fc.assert(
      fc.property(fc.array(entry, { minLength: 1 }), fc.constantFrom('\n', '\r\n', '\r', ' \n\n'), (entries, end) => {
        const log = entries.flat().join('\n').replaceAll('\n', end);
        expect(summaries(log)).toEqual([['NullReferenceException', FRAMES, entries.length]]);
      }),
      { seed: 5 },
    );
  });

  it.each([
    'Missing font\nUnityEngine.Debug:LogWarning (object)\nLogicWorld.Label:Draw () (at Assets/Label.cs:4)',
    'IOException: busy\n  at LogicWorld.Save.Write () [0x00000] in <0>:0\nUnityEngine.Debug:LogWarning(Object)',
    '[WARN] System.IO.IOException: busy\n   at LogicWorld.Save.Write()',
    'I got a NullReferenceException\nwhen I called Board.Clone() twice.',
    'I got a NullReferenceException\nwhen I opened world.zip (the big one)',
  ])('sees none in %j', (text) => expect(findCrashes(text)).toEqual([]));

  it('groups compile errors by mod and first error', () => {
    const failure = (mod, line) =>
      `Failed to compile scripts of mod ${mod}\nErrors:\n- (${line},4): error CS0246: No type 'Peg'\n- (9,1): error CS0115: Other`;
    const log = [failure('Clock', 1), failure('Clock', 2), failure('Ram', 1)].join('\n');
    expect(summaries(log)).toEqual([
      ['CS0246', 'Clock', 2],
      ['CS0246', 'Ram', 1],
    ]);
  });

  it.skipIf(!hasCorpus)('reads real logs', () => {
    const firstFrames = (name) =>
      summaries(readFileSync(corpusPath('tickets/logs', name), 'utf8')).map(
        ([, frames, repeats]) => `${repeats} ${frames.split('\n')[0]}`,
      );
    expect(firstFrames('dotnet-stack.txt')).toEqual(['1 Elmah.ErrorLogPageFactory.FindHandler']);
    expect(firstFrames('unity-il2cpp-player.log')).toEqual([
      '1 Sight.Initialize',
      '1 MusicManager.PlayVersusStinger',
      '1 PlayerInteraction.OnDestroy',
      '1 PlayerStatus.OnDestroy',
    ]);
    expect(firstFrames('unity-mono-player.log')).toEqual([
      '1 CameraManager.SetupProtagonistVirtualCamera',
      '5 RunManager.OnSceneUnloaded',
      '1 PixelCrushers.DialogueSystem.StandardUISubtitlePanel.SetPortraitImage',
    ]);
  });
});

it('orders versions, with previews and release candidates before their release', () => {
  const rising = [
    '0.9',
    '0.91.3',
    '0.92 Preview 9',
    '0.92.0-preview10',
    '0.92-rc1',
    '0.92 Release Candidate 2',
    '0.92',
    '0.92 hotfix',
    '0.92.1',
    '0.100',
  ];
  expect(rising.toReversed().sort(compareVersions)).toEqual(rising);
  for (const same of ['v0.92.0', '0.92.0.-1', '0.92+abc1']) expect(compareVersions(same, '0.92')).toBe(0);
});
