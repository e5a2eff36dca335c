// Tells code from comments and strings, in languages that look like C.

const COMMENT_OR_STRING =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n]){1,8}'/g;
const blank = (/** @type {string} */ text) => text.replace(/[^\n]/g, " ");

/** Source in the style of C, with spaces for its comments and strings. @param {string} text */
export const codeOnly = (text) => text.replace(COMMENT_OR_STRING, blank);

/** @param {string} text */
export const withoutComments = (text) =>
  text.replace(COMMENT_OR_STRING, (part) => (part[0] === "/" ? blank(part) : part));
