/** Fetches a save, telling what share of it has arrived. */
export async function downloadSave(
  url: string,
  signal: AbortSignal,
  onProgress: (share: number | undefined) => void,
): Promise<ArrayBuffer> {
  const response = await fetch(url, { signal });
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const totalBytes = Number(response.headers.get('content-length'));
  let bytes = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      bytes += chunk.length;
      // A proxy that compresses the file takes its length away.
      onProgress(bytes <= totalBytes ? bytes / totalBytes : undefined);
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter)).arrayBuffer();
}
