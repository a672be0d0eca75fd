export type UploadResult = { id: string } | { status: number; cause: string | undefined };

/** Uses XMLHttpRequest, since fetch tells nothing of an upload's progress. A status of 0 means no answer. */
export function sendSave(file: File, title: string, onProgress: (share: number) => void): Promise<UploadResult> {
  const form = new FormData();
  form.set('file', file);
  form.set('title', title);
  const request = new XMLHttpRequest();
  request.open('POST', '/api/v1/boards');
  request.responseType = 'json';
  request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
  return new Promise((resolve) => {
    request.onloadend = () => {
      const { status, response } = request;
      resolve(status === 201 ? { id: response.id } : { status, cause: response?.detail });
    };
    request.send(form);
  });
}
