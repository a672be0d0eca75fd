import which from 'which';

const USUAL_NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

/** The browser that BACKPLANE_CHROMIUM names, else Chromium or Chrome from PATH or its usual place. */
export function findChromium(): string {
  const chosen = process.env.BACKPLANE_CHROMIUM;
  const found = (chosen ? [chosen] : USUAL_NAMES).map((name) => which.sync(name, { nothrow: true })).find(Boolean);
  if (found) return found;
  throw new Error(
    chosen
      ? `BACKPLANE_CHROMIUM names ${chosen}, which is not a program.`
      : 'Browser tests need Chromium or Chrome. Install one (apt-get install chromium, or https://www.google.com/chrome), or set BACKPLANE_CHROMIUM to its path.',
  );
}
