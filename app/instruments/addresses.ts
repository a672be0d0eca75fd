const addressOf = (query: Record<string, string | undefined>) =>
  `/instruments?${new URLSearchParams(Object.entries(query).flatMap(([name, value]) => (value ? [[name, value]] : [])))}`;

/** What boards play for one of the game's ids. */
export const gameAddress = (id: string) => addressOf({ id });
/** The bank's own instrument, whatever has been assigned to its id. */
export const bankAddress = (id: string) => addressOf({ id, from: 'bank' });
export const uploadAddress = (upload: string, file?: string) => addressOf({ upload, file });
/** What the visitor has opened from their device. */
export const deviceAddress = (file?: string) => addressOf({ from: 'device', file });
export const OPEN_ADDRESS = addressOf({ from: 'new' });

/** Next follows the history, so the instrument changes with no request to the server. */
export const show = (address: string) => history.pushState(null, '', address);
