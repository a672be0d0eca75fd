/** A world keeps a file for each player who has been in it. A world may itself be called "Players". */
const OF_A_PLAYER = /(?:^|\/)players\/(?!data\.(?:logic|partial)world$)/i;
const SYSTEM_FILE = /(?:^|\/)(?:\.DS_Store|Thumbs\.db|desktop\.ini)$/i;

/** Whether a file inside a folder or zip may be sent and stored. Its path has forward slashes. */
export const isAttachablePath = (path: string) => !OF_A_PLAYER.test(path) && !SYSTEM_FILE.test(path);

export const isLogPath = (path: string) => /(?:\.log|log\.txt|(?:^|\/)logs\/[^/]{1,200}\.txt)(?:\.gz)?$/i.test(path);
