import type { ChosenFile } from '@/app/boards/chosen-files';

type UploadedBoard = { id: string; warnings: string[] };
export type UploadResult<Created = UploadedBoard> = Created | { status: number; cause: string | undefined };

/** Uses XMLHttpRequest, since fetch tells nothing of an upload's progress. A status of 0 means no answer. */
export function sendFiles<Created = UploadedBoard>(
  address: string,
  form: FormData,
  files: ChosenFile[],
  onProgress: (share: number) => void,
  signal?: AbortSignal,
): Promise<UploadResult<Created>> {
  for (const { path, file } of files) form.append('file', file, path);
  const request = new XMLHttpRequest();
  request.open('POST', address);
  request.responseType = 'json';
  request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
  signal?.addEventListener('abort', () => request.abort());
  return new Promise((resolve) => {
    request.onloadend = () => {
      const { status, response } = request;
      resolve(status === 201 ? response : { status, cause: response?.detail });
    };
    request.send(form);
  });
}
