import type { StreamParser, StringStream } from '@codemirror/language';

/** A language whose C-style comments may span lines. `token` reads whatever is outside them. */
export const withBlockComments = (
  token: (stream: StringStream) => string | null,
): StreamParser<{ isInComment: boolean }> => ({
  startState: () => ({ isInComment: false }),
  token(stream, state) {
    if (!state.isInComment && !stream.match('/*')) return token(stream);
    state.isInComment = !stream.match(/^.*?\*\//);
    if (state.isInComment) stream.skipToEnd();
    return 'comment';
  },
});
