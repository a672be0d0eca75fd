export const releasePath = (version: string) => `/releases/${encodeURIComponent(version)}`;
