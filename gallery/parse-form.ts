/** A File loses its name between threads, so the name goes beside it. */
export type ParsedForm = { fields: [name: string, value: string | [Blob, string]][] } | { problem: string };

const MOST_FIELDS = 10_000;

export async function parseForm(body: Blob, contentType: string): Promise<ParsedForm> {
  const response = new Response(await body.arrayBuffer(), { headers: { 'Content-Type': contentType } });
  const form = await response.formData().catch(() => undefined);
  if (!form) return { problem: 'The request is not a whole multipart form. Send the save in a field named "file".' };
  const entries = [...form];
  if (entries.length > MOST_FIELDS) {
    return { problem: `The form has more than ${MOST_FIELDS.toLocaleString('en')} files and fields. Send a zip.` };
  }
  return {
    fields: entries.map(([name, value]) => [name, typeof value === 'string' ? value : [new Blob([value]), value.name]]),
  };
}
