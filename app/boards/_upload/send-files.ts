import type { ChosenFile } from '@/app/boards/chosen-files';

export type UploadResult = { id: string; warnings: string[] } | { status: number; cause: string | undefined };

/** Uses XMLHttpRequest, since fetch tells nothing of an upload's progress. A status of 0 means no answer. */
export function sendFiles(
  address: string,
  form: FormData,
  files: ChosenFile[],
  onProgress: (share: number) => void,
): Promise<UploadResult> {
  for (const { path, file } of files) form.append('file', file, path);
  const request = new XMLHttpRequest();
  request.open('POST', address);
  request.responseType = 'json';
  request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
  return new Promise((resolve) => {
    request.onloadend = () => {
      const { status, response } = request;
      resolve(status === 201 ? response : { status, cause: response?.detail });
    };
    request.send(form);
  });
}
