import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { memoryFolder } from '@/audio/play.fixture';
import { OPCODE_ROWS, OPCODES, SLOT, UNSET } from './opcodes';
import { parseSfz } from './parse';
import { describeWarning } from './warnings';

async function parse(text, files = {}, file = 'a.sfz') {
  const parsed = await parseSfz(memoryFolder({ ...files, [file]: text }), file);
  return {
    ...parsed,
    samples: parsed.regions.map(({ sample }) => sample),
    warnings: parsed.warnings.map(describeWarning),
    all: (opcode) => parsed.regions.map(({ values }) => values[SLOT[opcode]]),
  };
}

describe('paths', () => {
  test.each([
    ['sample=Grand Piano/soft C4.wav lokey=1', 'Grand Piano/soft C4.wav'],
    ['sample=Samples\\Forte\\c4.wav', 'Samples/Forte/c4.wav'],
    ["sample=Chuck's take #2 (D#4), a & b.wav // note", "Chuck's take #2 (D#4), a & b.wav"],
    ['sample=a/./b/../c.wav<region>', 'a/c.wav'],
    ['<control> default_path=\\Strings\\ <region> sample=c4.wav', 'Strings/c4.wav'],
    ['<control> default_path=Strings/ <region> sample=*Silence', '*silence'],
  ])('%s', async (text, path) => {
    expect((await parse(`<region> ${text}`)).samples).toContain(path);
  });

  test('each default_path applies to the samples after it', async () => {
    const text = '<control>default_path=a/ <region>sample=1.wav <control>default_path=b/v_ <region>sample=2.wav';
    expect((await parse(text)).samples).toEqual(['a/1.wav', 'b/v_2.wav']);
  });

  test('nested includes and their samples start beside the root file', async () => {
    const files = {
      'programs/maps/x.txt': '#include "maps/y.txt"',
      'programs/maps/y.txt': '<region>sample=../s/1.wav',
    };
    expect((await parse('#include "maps\\x.txt"', files, 'programs/a.sfz')).samples).toEqual(['s/1.wav']);
  });

  test("no path leaves the instrument's folder", async () => {
    const { samples, warnings } = await parse('#include "../x"\n<region> sample=a/../../x.wav', { '../x': '<region>' });
    expect(samples).toEqual([undefined]);
    expect(warnings).toEqual([
      'a.sfz:1: include "../x" is outside the instrument\'s folder',
      'a.sfz:2: sample "a/../../x.wav" is outside the instrument\'s folder',
    ]);
  });
});

describe('syntax', () => {
  test('the innermost value wins, and a header clears its own level and those under it', async () => {
    const text = `<global>tune=1 <region> <master>tune=2 <region> <group>tune=3 <region> <region>tune=4
      <group><region> <master><region> <global><region>`;
    expect((await parse(text)).all('tune')).toEqual([1, 2, 3, 4, 2, 1, 0]);
  });

  test('a banner of stars opens no block comment', async () => {
    const { all } = await parse('//*****\n<region>key=1 /* <region>\n // */ <region>key=2//*/\n<region>key=3');
    expect(all('lokey')).toEqual([1, 2, 3]);
  });

  test('reads note names, and moves keys by the offsets', async () => {
    const text = '<region>key=c4 <region>key=C#4 <region>key=Db4 <region>key=c-1 <region>key=bb3';
    expect((await parse(text)).all('pitch_keycenter')).toEqual([60, 61, 61, 0, 58]);
    const moved = await parse('<control>octave_offset=1 note_offset=-2 <region>key=60 <region>hikey=-1');
    expect(moved.all('hikey')).toEqual([70, -1]);
  });

  test('directives work in mid-line, and variables in names, values and includes', async () => {
    const text =
      '#define $CC 20 #define $F v\n<group> #define $K 21 lokey=$K #include "$F.txt" #define $K 22 #include "v.txt"';
    const { samples, regions, warnings } = await parse(text, { 'v.txt': '<region>sample=$K_soft.wav locc$CC=64' });
    expect(samples).toEqual(['21_soft.wav', '22_soft.wav']);
    expect(regions[0].controllerRanges).toMatchObject([{ controller: 20, low: 64 }]);
    expect(warnings).toEqual([]);
  });

  test.each([
    ['a BOM', (text) => `\uFEFF${text}`],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['tabs', (text) => text.replaceAll(' ', '\t')],
    ['spaces around =', (text) => text.replaceAll('=', ' = ')],
    ['upper case', (text) => text.toUpperCase().replace('X.WAV', 'x.wav')],
  ])('%s changes nothing', async (_, change) => {
    const text = '<group> loopmode=one_shot // drums\n<region> sample=x.wav key=c4\n\neffect1=2\n';
    const [clean, changed] = [await parse(text), await parse(change(text))];
    expect([changed.regions, changed.warnings]).toEqual([clean.regions, clean.warnings]);
  });
});

describe('faults', () => {
  test('are warned of with file and line, and the rest is kept', async () => {
    const text = '<region> sample=x.wav amplitude=50x\n/* two\nlines */ #include "b.txt"\n#include "gone.txt"';
    const { all, warnings, unsupported } = await parse(text, {
      'b.txt': '\npan=left lfo2_drive_oncc7=1\n#include "a.sfz"',
    });
    expect(all('amplitude')).toEqual([50]);
    expect(unsupported).toEqual(['lfoN_drive_onccN']);
    expect(warnings).toEqual([
      'a.sfz:1: amplitude=50x is read as 50',
      'b.txt:2: pan=left is ignored: it is not a number',
      'b.txt:2: lfo2_drive_oncc7 is not supported',
      'b.txt:3: "a.sfz" includes itself',
      'a.sfz:4: include "gone.txt" was not found',
    ]);
  });

  test('of two variables that fit, the shorter wins, with a warning', async () => {
    const { all, warnings } = await parse('#define $A 25\n#define $AB 50\n<region> sample=x amplitude=$AB');
    expect(all('amplitude')).toEqual([25]);
    expect(warnings[0]).toContain('$AB is read as $A');
  });

  test('runaway defines and includes are refused', async () => {
    await expect(parse(`#define $A xx\n${'#define $A $A$A\n'.repeat(40)}`)).rejects.toThrow(
      /a.sfz:\d+: .* longer than/,
    );
    const chain = (copies, length) =>
      Object.fromEntries(Array.from({ length }, (_, level) => [level, `#include "${level + 1}"\n`.repeat(copies)]));
    await expect(parse('#include "0"', chain(1, 40))).rejects.toThrow('nest more than 32 deep');
    await expect(parse('#include "0"', chain(10, 12))).rejects.toThrow('more than 200000 includes');
  });

  test('any web of includes and defines ends, with regions or with a message that names its place', async () => {
    const name = fc.constantFrom('a.sfz', 'b', 'c', '$A', '../b');
    const value = fc.constantFrom('b', '$A', '$A$A$B', '$B $B', '$AB'.repeat(40));
    const line = fc.oneof(
      name.map((file) => `#include "${file}"`),
      fc.tuple(fc.constantFrom('$A', '$B', '$AB'), value).map((parts) => `#define ${parts.join(' ')}`),
      fc.constantFrom('<region> sample=$A', 'lfo$B_freq=1', 'eg1_time$A=1'),
    );
    const text = fc.array(line, { maxLength: 12, size: 'max' }).map((lines) => lines.join('\n'));
    const property = fc.asyncProperty(text, text, text, async (root, b, c) => {
      const { warnings } = await parse(root, { b, c }).catch((error) => ({ warnings: [error.message] }));
      for (const warning of warnings) expect(warning).toMatch(/^(a\.sfz|b|c):\d+: /);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test('a file of another kind is refused', async () => {
    await expect(parseSfz(memoryFolder({}), 'dc.wav')).rejects.toThrow('dc.wav is not an SFZ file');
  });

  test('any text gives regions whose values are in range and whose paths stay inside', async () => {
    const piece = fc.oneof(
      fc.constantFrom('<region>', '<group>', '<curve>', '<control>', '/*', '*/', '//', '\n', ' ', '$A', '../', '1e999'),
      fc.constantFrom(' sample=', ' #define $A ', ' #include "a.sfz"', ' default_path=', ' v064=', ' curve_index='),
      fc.constantFrom(...Object.keys(OPCODES)).map((name) => ` ${name}=`),
      fc.constantFrom(' lfo1_freq=', ' eg2_time3=', ' var1_oncc1=', ' lfo1_freq_lfo2_oncc1='),
      fc.double().map(String),
      fc.string({ maxLength: 4 }),
    );
    const property = fc.asyncProperty(fc.array(piece, { maxLength: 80, size: 'max' }), async (pieces) => {
      for (const { values, sample = '' } of (await parse(pieces.join(''))).regions) {
        const isValid = ({ min, max }, slot) => values[slot] === UNSET || (values[slot] >= min && values[slot] <= max);
        expect(OPCODE_ROWS.every(isValid)).toBe(true);
        expect(sample.startsWith('*') || !sample.split('/').includes('..')).toBe(true);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
