// The student's lines, for what a trace leaves out: the plain variables.

/** In Python, `// 2` divides. */
const COMMENT = /\/\/(?!\s*[\d=]).*|#\s.*/;
/** The patterns below would be slow on a longer one. */
const MAX_LINE = 300;
const LOOPS = /^\W*(?:for|while|do)\b/;
/** The ways to give a name a value. The board's cells have two indices, and are left out. */
const SETTERS = [
  /(\w+)(?=(?:\[\w*\])?(?:\s*,\s*\w+)*\s*(?:[-+*/]|>>|<<)?=(?!=))/g,
  /(\w+)(?:\+\+|--|\.(?:append|push\w*)\()/g,
  /(?:\+\+|--)(\w+)/g,
  /(\w+)(?=(?:\s*,\s*\w+)*\s+in\s.*:\s*$)/g,
  /(?:,\s*&|>>\s*)([A-Za-z_]\w*)/g, // as scanf and cin read
];
const STORED = /\]\s*=[^=,;]+/;
const OPERATORS = /[-+*/%<>]+|&&|\|\||\b(?:and|or)\b/g;

/** @param {string} text */
const namesIn = (text) => text.replace(/"[^"]*"/g, "").match(/[A-Za-z_]\w*/g) ?? [];

/** How many brackets a line leaves open. @param {string} text */
const depthOf = (text) => text.split(/[([]/).length - text.split(/[)\]]/).length;

export class SourceLines {
  /** The names that each line sets. */
  #targets;

  /** @param {string} source */
  constructor(source) {
    this.lines = [
      "",
      ...source.split(/\r\n?|\n/).map((line) => line.slice(0, MAX_LINE).replace(COMMENT, "")),
    ];
    this.#targets = this.lines.map((line) =>
      SETTERS.flatMap((pattern) => Array.from(line.matchAll(pattern), ([, name]) => name)),
    );
  }

  /** The lines above, nearest first, whose values reach a line, directly or not. @param {number | undefined} line @param {number} from */
  feeding(line = 0, from = 1) {
    return this.#setters(namesIn(this.lines[line] ?? ""), line, from);
  }

  /** Those that reach the value that it stores in an array. @param {number} line @param {number} from */
  labelling(line, from) {
    return this.#setters(namesIn(STORED.exec(this.lines[line] ?? "")?.[0] ?? ""), line, from);
  }

  /** Those that reach anything else on it, such as an index. @param {number | undefined} line @param {number} from */
  placing(line = 0, from) {
    return this.#setters(namesIn(this.lines[line]?.replace(STORED, "") ?? ""), line, from);
  }

  /** @param {string[]} used @param {number} line @param {number} from */
  #setters(used, line, from) {
    const names = new Set(used);
    const found = [];
    for (let above = Math.min(line, this.lines.length) - 1; above >= from; above--) {
      if (!this.#targets[above].some((name) => names.has(name))) continue;
      // The statement may go on over the next lines.
      for (let each = above, open = 0; each < line && (each === above || open > 0); each++) {
        open += depthOf(this.lines[each]);
        found.push(each);
        for (const name of namesIn(this.lines[each])) names.add(name);
      }
    }
    return found;
  }

  /** The first statement that a test guards. @param {number} line */
  bodyOf(line) {
    return this.has(line, /;|:\s*\S/) ? line : this.find(/[^\s{]/, line + 1, line + 3);
  }

  /** @param {number} line */
  setsAnything(line) {
    return this.#targets[line].length > 0 || this.has(line, STORED);
  }

  /** A line that computes has more ways to be wrong than one that passes values on. @param {number} line */
  roomToSlip(line) {
    return Math.min(1, 0.6 + 0.2 * (this.lines[line]?.match(OPERATORS)?.length ?? 0));
  }

  /** The first line in a range that matches, and is no loop's head. @param {RegExp} pattern @param {number} from @param {number} to */
  find(pattern, from, to) {
    for (let line = from; line <= to; line++)
      if (this.has(line, pattern) && !this.has(line, LOOPS)) return line;
    return undefined;
  }

  /** Where the array that a line indexes is made, and where a constant for its size is. @param {number} line */
  declaring(line) {
    const name = /(\w+)\s*\[/.exec(this.lines[line] ?? "")?.[1];
    const pattern = new RegExp(
      `(?:int|char|short|long|>)[\\s*]+(?:\\w+, *)*${name}\\s*[[(;=]|\\b${name}\\s*=[^=]`,
    );
    const made = name ? this.find(pattern, 1, this.lines.length) : undefined;
    const constant = /\[\s*([A-Za-z_]\w*)/.exec(this.lines[made ?? 0])?.[1];
    const defines = new RegExp(`(?:define|const.*)\\s${constant}\\b`);
    return [made, constant ? this.find(defines, 1, made ?? 0) : undefined];
  }

  /** The lines that print, last first. */
  printing() {
    return [...this.lines.keys()].filter((line) => this.has(line, /print|cout|put[sc]/)).reverse();
  }

  /** @param {number} line @param {RegExp} pattern */
  has(line, pattern) {
    return pattern.test(this.lines[line] ?? "");
  }
}
