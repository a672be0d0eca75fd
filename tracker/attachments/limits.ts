/** Of a file as it is sent, and of what a zip or gzip unpacks to. */
export const LARGEST_FILE_MEGABYTES = 100;
/** Of all the files in one request. */
export const LARGEST_UPLOAD_MEGABYTES = 256;
export const MOST_PICTURE_MEGAPIXELS = 100;
export const MOST_ATTACHMENTS_A_POST = 20;
export const DAYS_KEPT_UNCLAIMED = 7;
