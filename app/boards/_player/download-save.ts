const MAX_SILENCE_SECONDS = 60;

/** Fetches a board, telling what share of it has arrived. A download that stalls fails. */
export async function downloadSave(
  url: string,
  signal: AbortSignal,
  onProgress: (share: number | undefined) => void,
): Promise<Blob> {
  const stall = new AbortController();
  const watch = () =>
    setTimeout(() => stall.abort(new Error(`Nothing came for ${MAX_SILENCE_SECONDS} s`)), 1000 * MAX_SILENCE_SECONDS);
  let timer = watch();
  try {
    const response = await fetch(url, { signal: AbortSignal.any([signal, stall.signal]) });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const totalBytes = Number(response.headers.get('content-length'));
    let bytes = 0;
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, output) {
        clearTimeout(timer);
        timer = watch();
        bytes += chunk.length;
        // A proxy that compresses the file takes its length away.
        onProgress(bytes <= totalBytes ? bytes / totalBytes : undefined);
        output.enqueue(chunk);
      },
    });
    return await new Response(response.body.pipeThrough(counter)).blob();
  } finally {
    clearTimeout(timer);
  }
}
