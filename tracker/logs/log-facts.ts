/** What a log says about the game and the machine that wrote it. */
export interface LogFacts {
  version?: string;
  system?: string;
  graphics?: string;
}

const HEADER_CHARACTERS = 256 * 1024;

const VERSION = String.raw`v?(\d{1,4}(?:\.\d{1,5}){1,3}(?:[ -]?(?:preview|pre|rc|release candidate|beta|alpha)(?:[ .-]?\d{1,5})?\b)?)`;
/** The engine's and the graphics library's versions are in every log, so a bare "version" will not do. */
const GAME_VERSION = new RegExp(
  String.raw`(?:Logic ?World(?: (?:dedicated )?(?:server|client))?,?(?: version)?|\b(?:game|server|client|application|app)[ .]?version)[ :=(]{1,6}${VERSION}`,
  'i',
);
const NAMED_SYSTEM =
  /\b(?:OS|Operating ?System)(?: version)? {0,20}[:=] {0,20}((?:Microsoft )?(?:Windows|Mac|Linux|Ubuntu|Unix|Darwin|Steam|Debian|Arch|Fedora)[^\n]{0,80})/i;
/** Paths in stack frames are those of the machine that built the game, so only the engine's own lines count. */
const INSTALL_PATH = /(?:Mono path\[0\] = '|Discovering subsystems at path |Loading player data from )([^\n]{1,300})/;
const GRAPHICS = [
  /^[ \t]{0,20}Renderer: {1,20}([^\n]{2,120})/m,
  /Vulkan renderer=\[([^\]\n]{2,120})/,
  /^Using device ([^\n]{2,120})/m,
  /\b(?:GPU|Graphics (?:card|device)(?: name)?): {1,20}([^\n]{2,120})/i,
];

function systemOf(header: string): string | undefined {
  const named = NAMED_SYSTEM.exec(header)?.[1];
  if (named) return named.trim();
  const path = INSTALL_PATH.exec(header)?.[1] ?? '';
  if (/^Z:[\\/]home/i.test(path)) return 'Linux (Proton)';
  if (/^[A-Z]:/i.test(path) || /^Direct3D:/m.test(header)) return 'Windows';
  if (path.includes('.app/') || /Initializing Metal device|Metal devices available/.test(header)) return 'macOS';
  return path.startsWith('/') ? 'Linux' : undefined;
}

export function factsOf(log: string): LogFacts {
  const header = log.slice(0, HEADER_CHARACTERS);
  const graphics = GRAPHICS.map((pattern) => pattern.exec(header)?.[1]).find(Boolean);
  return {
    version: GAME_VERSION.exec(header)?.[1],
    system: systemOf(header),
    graphics: graphics?.replace(/\((?:ID=0x\w+|\w+ power)\)/, '').trim(),
  };
}
