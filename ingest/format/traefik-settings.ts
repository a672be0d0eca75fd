export const EXAMPLE_LOG_FILE = '/var/log/traefik/access.log';

/** Only these two: keeping every header would put cookies and passwords in the log. */
export const KEEP_HEADER_FLAGS = ['Referer', 'User-Agent'].map(
  (name) => `--accesslog.fields.headers.names.${name}=keep`,
);

/** Traefik's static configuration for the log that tells us most, as a file and as flags. */
export const TRAEFIK_YAML = `accessLog:
  filePath: ${EXAMPLE_LOG_FILE}
  format: json
  fields:
    headers:
      names:
        Referer: keep
        User-Agent: keep`;

export const TRAEFIK_FLAGS = [
  '--accesslog=true',
  `--accesslog.filepath=${EXAMPLE_LOG_FILE}`,
  '--accesslog.format=json',
  ...KEEP_HEADER_FLAGS,
].join('\n');
