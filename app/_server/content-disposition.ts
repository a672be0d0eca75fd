/** The header that names a download. RFC 8187 reserves four more characters than encodeURIComponent does. */
export function contentDisposition(name: string, how: 'attachment' | 'inline' = 'attachment'): string {
  const escaped = (character: string) => `%${character.charCodeAt(0).toString(16)}`;
  return `${how}; filename*=UTF-8''${encodeURIComponent(name).replace(/['()*]/g, escaped)}`;
}
