// The student's lines, for what a trace leaves out: the plain variables.

/** In Python, `// 2` divides. */
const COMMENT = /\/\/(?!\s*[\d=]).*|#\s.*/;
const LOOPS = /^\W*(?:for|while|do)\b/;

export class SourceLines {
  /** @param {string} source */
  constructor(source) {
    this.lines = ["", ...source.split(/\r\n?|\n/).map((line) => line.replace(COMMENT, ""))];
  }

  /** The lines above, nearest first, that set a name which a line uses. @param {number | undefined} line @param {number} from */
  feeding(line = 0, from = 1) {
    const names = new Set(this.lines[line]?.match(/[A-Za-z_]\w*/g));
    const found = [];
    for (let above = line - 1; above >= from; above--) {
      const targets = this.lines[above]?.match(
        /\w+(?=(?:\[\d*\]|\s*,\s*\w+)*\s*(?:[-+*/]|>>)?=(?!=))/g,
      );
      if (targets?.filter((name) => names.delete(name)).length) found.push(above);
    }
    return found;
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
