import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { corpusPath, hasCorpus } from '@/testing/corpus';
import { factsOf } from './log-facts';
import { logText } from './log-text';
import { scrub, scrubLogs } from './scrub';

const SEEDED = { seed: 5, numRuns: 200 };

describe('scrubbing', () => {
  it.each([
    [String.raw`in C:\Users\mira\Mods\A.cs:3`, String.raw`in C:\Users\‹user›\Mods\A.cs:3`],
    ["'c:/users/Mira van Dijk/AppData'", "'c:/users/‹user›/AppData'"],
    [String.raw`"C:\\Users\\Seán O'Neil\\save"`, String.raw`"C:\\Users\\‹user›\\save"`],
    [String.raw`It is in C:\Users\Mira Dijk.`, String.raw`It is in C:\Users\‹user›.`],
    [String.raw`C:\Users\mira and then copy/paste`, String.raw`C:\Users\‹user› and then copy/paste`],
    [String.raw`C:\Users\MIRAVA~1\Temp`, String.raw`C:\Users\‹user›\Temp`],
    ['file:///C:/Users/Mira%20Dijk/x by mira_dijk', 'file:///C:/Users/‹user›/x by ‹user›'],
    ['/Users/田中/Library 田中の世界', '/Users/‹user›/Library ‹user›の世界'],
    ['/home/mira/.config, MIRA-PC, mira2.log, admiral', '/home/‹user›/.config, ‹user›-PC, ‹user›2.log, admiral'],
    [String.raw`Z:\home\mira\x /run/media/mira/disk`, String.raw`Z:\home\‹user›\x /run/media/‹user›/disk`],
    ['/home/max/x\n  at System.Math.Max (int a)', '/home/‹user›/x\n  at System.Math.Max (int a)'],
    ['/home/will/x will not load', '/home/‹user›/x will not load'],
    [String.raw`C:\Users\User\x: a user saw it`, String.raw`C:\Users\‹user›\x: a user saw it`],
    ["Player 'Zed_9' joined. Zed_9 placed a peg", "Player '‹user›' joined. ‹user› placed a peg"],
    ['Username: Mira Dijk\nMachine name: ATTIC\nattic', 'Username: ‹user›\nMachine name: ‹host›\n‹host›'],
    [
      '[12:00:01] Player mira joined\n[INFO] zed left the game',
      '[12:00:01] Player ‹user› joined\n[INFO] ‹user› left the game',
    ],
    ['Player Zed disconnected: timeout, user=mira', 'Player ‹user› disconnected: timeout, user=‹user›'],
    [
      '/home/tom/x, Tom, @Tom, https://example.org/tom/mod',
      '/home/‹user›/x, ‹user›, @Tom, https://example.org/tom/mod',
    ],
    ['/home/main/x /home/relay/x: the main relay', '/home/‹user›/x /home/‹user›/x: the main relay'],
    ['The server is 5.9.10.11, the game at 203.0.113.9', 'The server is ‹ip›, the game at ‹ip›'],
    ['mira@attic:~$ ./Server', '‹user›@‹host›:~$ ./Server'],
    ['[Id] WindowsPlayer(2,MY-BOX) on DESKTOP-4F7K2LQ', '[Id] WindowsPlayer(2,‹host›) on ‹host›'],
    [String.raw`\\nas1\saves, Miras-MacBook.local`, String.raw`\\‹host›\saves, ‹host›`],
    ['Connecting to play.example.net:43531', 'Connecting to ‹host›:43531'],
    ['203.0.113.9, 10.0.0.5. 8.8.8.8:53 connect to 5.9.10.11', '‹ip›, ‹ip›. ‹ip›:53 connect to ‹ip›'],
    ['In version 0.92 I cannot reach 198.51.100.7', 'In version 0.92 I cannot reach ‹ip›'],
    ['Host: 198.51.100.7', 'Host: ‹ip›'],
    ['[2001:db8::7]:80 fe80::1c2:3%eth0 ::ffff:192.0.2.1', '[‹ip›]:80 ‹ip›%eth0 ::ffff:‹ip›'],
    ['IP:2001:db8:0:1:2:3:4:5: refused, a4:5e:60:c2:11:0f', 'IP:‹ip›: refused, ‹ip›'],
    ['Write to mira.d+lw@mail.example.org.', 'Write to ‹email›.'],
    ['76561197960287930 STEAM_0:0:11101 userdata/22202/', '‹steam-id› ‹steam-id› userdata/‹steam-id›/'],
    ['?token=a1b2c3d4e5&x=1 Bearer abc123def456ghi', '?token=‹token›&x=1 Bearer ‹token›'],
    ['Password: hunter\nhttps://mira:pw@example.org/', 'Password: ‹token›\nhttps://‹token›@example.org/'],
  ])('turns %j into %j', (text, expected) => {
    expect(scrub(text)).toBe(expected);
    expect(scrub(expected)).toBe(expected);
  });

  it.each([
    'Driver:   27.21.14.5655, driver 31.0.101.200, the NVIDIA driver went to 30.0.15.12',
    'Lib, Version=13.0.1.25, Culture=neutral, PublicKeyToken=b77a5c561934e089',
    'Loaded Harmony 2.2.2.0 and Mod 1.2.3.4 in 0.92.3.1, v10.2.3.4, Server version 11.2.3.4',
    'Listening on 127.0.0.1:43531, 0.0.0.0 and ::1',
    'Add::Face, list[1::2], std::vector, at 12:30:45, 2024:10:05',
    'com.unity.ugui@1.0.0-pre.x, icon@2x.png, git@example.org:a/b, thanks @mira',
    'https://example.org/home/news https://example.org/Users/12 /api/users/12',
    String.raw`C:\Users\Public\x C:\Users\%USERNAME%\x C:\Users\<name>\x /home/$USER/x`,
    'var token = GetToken2(); string username = Read(); if (password == other) return;',
    'The username: field is empty, and the password: it is refused. Users/admins see it.',
    'Player has joined twice. The host: nobody knows why. Player disconnected.',
    'Player model left behind. Player Inventory left empty. Client gets disconnected when the server gets busy',
    'Client randomly disconnected\nUser always left the game\n[Bug] Friend left the game and cannot rejoin',
    "Login: fails\nPlayer name: invisible\nUser: can't log in\nHost: me, Client: friend\nHost: Windows\nMachine: laptop",
    'Password: empty\nServer password: none\nUnexpected token: Identifier1',
    'The server is 1.0.0.12, mod 1.2.45.3, .NET 8.0.100.1, kernel 5.15.90.1, 6.1.55.2-arch, Adrenalin 23.12.1.5',
    'I updated the launcher to 3.22.43.1',
    'Cannot connect to logic.world or connect to logicworld.net; it is connected to relay.output',
    'Type a tab as \\\\t and see transform.local',
  ])('leaves %j alone', (text) => expect(scrub(text)).toBe(text));

  it('removes a name that only the context gives away', () => {
    expect(scrub('Crash for mira', '/home/mira/x')).toBe('Crash for ‹user›');
  });

  it('takes any word in a telling place of an attached log for a name', () => {
    expect(scrubLogs(['Player mira joined\nHost: attic'])).toEqual(['Player ‹user› joined\nHost: ‹host›']);
  });

  it('leaves no trace of any name, wherever the pieces of a long log are cut', () => {
    const name = fc.stringMatching(/^Q[a-zé]{3,9}( X[a-z]{3,9})?$/);
    const home = fc.constantFrom('C:\\Users\\#\\', 'C:/Users/#/', '/Users/#/', '/home/#/', 'D:\\\\users\\\\#\\\\');
    fc.assert(
      fc.property(name, home, fc.nat(40), (user, path, shift) => {
        const padding = '.'.repeat(65_500 - shift);
        const [log, file] = scrubLogs([`${user.toUpperCase()} ${padding} ${path.replace('#', user)}x`, `${user}.log`]);
        expect(log).toBe(`‹user› ${padding} ${path.replace('#', '‹user›')}x`);
        expect(file).toBe('‹user›.log');
      }),
      { ...SEEDED, numRuns: 40 },
    );
  });

  it('changes nothing in plain sentences', () => {
    fc.assert(
      fc.property(fc.lorem({ mode: 'sentences' }), (text) => scrub(text) === text),
      SEEDED,
    );
  });
});

describe('reading a log', () => {
  const clean = 'Logic World v0.92.1 preview 3\nDirect3D:\n    Renderer: Radeon RX 580 (ID=0x67df)\nGrüße\n';

  it.each([
    ['a BOM', Buffer.from(`\uFEFF${clean}`)],
    ['CRLF', Buffer.from(clean.replaceAll('\n', '\r\n'))],
    ['bare CR', Buffer.from(clean.replaceAll('\n', '\r'))],
    ['UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le').swap16()],
    ['colours and trailing zeros', Buffer.from(`\x1b[31m${clean}\0\0\0`)],
  ])('is not disturbed by %s', (_, bytes) => expect(logText(bytes)).toBe(clean));

  it.each([
    [clean, { version: '0.92.1 preview 3', system: 'Windows', graphics: 'Radeon RX 580' }],
    ["Mono path[0] = '/opt/LW/Data'\nRenderer: Mesa Intel(R) Xe", { system: 'Linux', graphics: 'Mesa Intel(R) Xe' }],
    ['Metal devices available: 1\nUsing device Apple M2 (high power)', { system: 'macOS', graphics: 'Apple M2' }],
    ['[12:00] Server version: 0.91.3\nOS: Ubuntu 22.04', { version: '0.91.3', system: 'Ubuntu 22.04' }],
    ['Initialize engine version: 2022.2.4f1\nat A.B () in C:\\build\\A.cs:1', {}],
  ])('finds the facts in %j', (log, facts) => expect(factsOf(log)).toEqual(facts));

  it.skipIf(!hasCorpus)('removes the user, host and addresses of a real log, and nothing else', () => {
    const log = logText(readFileSync(corpusPath('tickets/logs/unity-mono-player.log')));
    const expected = log
      .replaceAll('alexk', '‹user›')
      .replace('AKIM-DESKTOP', '‹host›')
      .replace(/192\.0\.2\.140|198\.51\.100\.45|203\.0\.113\.84|225\.0\.0\.222/g, '‹ip›');
    expect(scrubLogs([log])).toEqual([expected]);
    expect(factsOf(log)).toEqual({ system: 'Windows', graphics: 'NVIDIA GeForce GTX 1060 6GB' });
  });
});
