// Which language a pasted text is in.

/** @typedef {"c" | "cpp" | "python" | "java" | "javascript"} Guess */

const EXAMINED = 50_000;

// Each piece may be left open, so that a failed match never makes the search start again.
const C_TEXT =
  /^[ \t]*#[ \t]*include[ \t]*"[^"\n]*"|\/\/(?:\\\n|.)*|\/\*[^]*?(?:\*\/|$(?!\n))|\bR"(\w{0,16})\([^]*?(?:\)\1"|$(?!\n))|"(?:\\[^]|[^"\\\n])*"?|'(?:\\.|[^'\\\n]){0,8}'/gm;
const PYTHON_TEXT = /#.*|("""|''')(?:\\[^]|[^])*?(?:\1|$)|(["'])(?:\\[^]|(?!\2)[^\\\n])*\2?/g;

/** @param {string} text */
const blank = (text) => text.replace(/[^\n]/g, " ");

/** With "\n" between lines, and no byte order mark. @param {string} source */
const plainLines = (source) => source.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");

/** Comments and strings become spaces, so lines and columns stay. @param {string} source */
const pythonCode = (source) => source.replace(PYTHON_TEXT, blank);

/** The same for C and the languages that look like it. A header's name stays. @param {string} source */
const cCode = (source) =>
  source.replace(C_TEXT, (text) => (/^[ \t]*#/.test(text) ? text : blank(text)));

/** @type {[RegExp, Guess][]} */
const EXTENSIONS = [
  [/\.(?:cpp|cc|cxx|c\+\+|hpp)$/i, "cpp"],
  [/\.c$/i, "c"],
  [/\.pyw?$/i, "python"],
  [/\.java$/i, "java"],
  [/\.[cm]?js$/i, "javascript"],
];

const C_SIGNS = [
  /^[ \t]*#[ \t]*include[ \t]*[<"]/m,
  /^[ \t]*#(?:define|pragma|ifndef)[ \t]+\w/m,
  /^[ \t]*(?:(?:int|void|signed)\s+)?_?t?main[ \t]*\((?:[ \t]*void[ \t]*|[ \t]*int\b[^()\n]*)?\)\s*\{/m,
  /(?:^|[^.\w])(?:printf|scanf|scanf_s|puts|malloc)[ \t]*\(/m,
  /^(?:static[ \t]+)?(?:void|int|bool)[ \t]+\w+[ \t]*\(/m,
  /^(?:static[ \t]+)?(?:int|char|long)[ \t]+\w+\[\w+\]/m,
  /\busing\s+namespace\b|\bstd::|\bcout\s*<<|\bcin\s*>>/,
];
const CPP_SIGNS = [
  /^[ \t]*#[ \t]*include[ \t]*<(?:\w+|bits\/stdc\+\+\.h|iostream\.h)>/m,
  /\busing\s+namespace\b|\w::\w|\bcout\s*<<|\bcin\s*>>|\btemplate\s*<|\bconstexpr\b/,
  /\bclass\s+\w+\s*[{:]|\bnew\s+\w+\s*[[(*]|\bauto\s+\w+\s*[=:]/,
  // C would need "struct" before each use of its name.
  /^(?![^]*\btypedef\b)[^]*?\bstruct\s+(\w+)\s*\{[^{}]{0,500}\}\s*;(?![^]*\bstruct\s+\1\b)[^]*\b\1\b/,
  /[(,]\s*(?:const\s+)?(?:int|long|char|bool)\s*&/,
];
const JAVA_SIGNS = [
  /^[ \t]*import[ \t]+(?:static[ \t]+)?javax?\./m,
  /^[ \t]*package[ \t]+[\w.]+;/m,
  /\bSystem\.(?:out|in|err)\b/,
  /\bmain[ \t]*\([ \t]*(?:final[ \t]+)?String\b/,
  /\bpublic[ \t]+(?:final[ \t]+)?class\b|\b(?:public|private)[ \t]+(?:static|void|int)\b/,
  /\bint[ \t]*\[\]/,
];
const JAVASCRIPT_SIGNS = [
  /\bconsole\.log[ \t]*\(|\bprocess\.(?:std|argv)|\bdocument\./,
  /\brequire[ \t]*\(|^import\b.*\bfrom[ \t]+;/m,
  /\bfunction(?:[ \t]+\w+)?[ \t]*\(/,
  /\b(?:let|var|const)[ \t]+(?:\w+[ \t]*=|[[{])/,
  /===|!==|\)[ \t]*=>/,
];
const PYTHON_SIGNS = [
  /^[ \t]*def[ \t]+[^\s(]+[ \t]*\(/m,
  /^[ \t]*(?:import[ \t]+[\w., ]+$|from[ \t]+[\w.]+[ \t]+import\b)/m,
  /^[ \t]*print[ \t]*\([^;\n]*$/m,
  /\bfor[ \t][\w, ()]{1,80}[ \t]in[ \t]+(?:range|enumerate)\b/,
  /[=(,][ \t]*(?:raw_)?input[ \t]*\(|\bsys\.std|\b__name__\b/,
  /^[ \t]*(?:if|elif|while)\b[^=<>\n]*[=<>].*:[ \t]*$/m,
];

/** @param {RegExp[]} signs @param {string} code */
const count = (signs, code) => signs.filter((sign) => sign.test(code)).length;

/** @param {string} source @returns {Guess | undefined} */
function guessFromText(source) {
  const text = plainLines(source.slice(0, EXAMINED));
  // A program that printed part of a board and then crashed quotes its own lines.
  if (/^Traceback \(most recent call last\):/m.test(pythonCode(text))) return undefined;
  // No other language here opens a string with three quotes at the start of a line.
  const code = cCode(text.replace(/^[ \t]*("""|''')[^]*?\1/gm, ""));
  /** @param {RegExp[]} signs */
  const withBraces = (signs) => (/[;{]/.test(code) ? count(signs, code) : 0);
  /** @type {[Guess, number][]} */
  const scores = [
    [count(CPP_SIGNS, code) > 0 ? "cpp" : "c", withBraces(C_SIGNS)],
    ["python", count(PYTHON_SIGNS, pythonCode(text))],
    ["java", withBraces(JAVA_SIGNS)],
    ["javascript", withBraces(JAVASCRIPT_SIGNS)],
  ];
  const [language, score] = scores.reduce((best, each) => (each[1] > best[1] ? each : best));
  return score > 0 ? language : undefined;
}

/**
 * Undefined if it is not code. A file's extension decides, as it does for the command.
 * @param {string} source @param {string} [fileName] @returns {Guess | undefined}
 */
export function guessLanguage(source, fileName = "") {
  const name = fileName.replace(/\.txt$/i, "");
  return EXTENSIONS.find(([extension]) => extension.test(name))?.[1] ?? guessFromText(source);
}
