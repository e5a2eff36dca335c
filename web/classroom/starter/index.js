// Starter files: programs that read and print by an assignment's rules, and lack only the recursion.
import { isList } from "../../text/formats.js";
import { listing, unindented } from "../../text/listings/index.js";
import { FIXED_SIZE, layoutOf } from "../layout.js";
import { linesOf, SYNTAX } from "./syntax.js";

/** @import { Format } from "../../text/formats.js" */
/** @import { LanguageName } from "../../trial/submission.js" */
/** @import { Assignment } from "../assignment.js" */
/** @import { Code } from "./syntax.js" */
/** @typedef {typeof SYNTAX.c} Syntax */
/** @typedef {Pick<Assignment, "rules" | "maxSize">} Task */

/** Room to try larger boards by hand than the marking does. */
const LEAST_ROOM = 64;

const en = {
  above: [
    "Covers the square whose top left is (tr, tc), all but",
    "its hole at (dr, dc). Rows and columns count from 0.",
    "To lay a tile, add 1 to tile, and write that number",
    "on three cells of board.",
  ],
  toDo: "Write this function. The rest is ready.",
  corner: "A tile's corner has the same tile beside it, and above or below it.",
  colors: "A tile within one 2-by-2 block is a or b, as on a chessboard. Any other is c.",
  renames: "Number the tiles again, in reading order.",
};

/** @type {typeof en} */
const zh = {
  above: [
    "覆盖左上角为 (tr, tc)、边长为 size 的棋盘，",
    "特殊方格在 (dr, dc)。行号和列号都从 0 开始。",
    "每放一块骨牌，先把 tile 加 1，",
    "再把这个编号写入 board 中相应的三格。",
  ],
  toDo: "请补全这个函数。程序的其余部分已经写好。",
  corner: "骨牌的拐角：左右之一、上下之一都与它属于同一块骨牌。",
  colors: "位于同一个 2 x 2 方块内的骨牌交替用 a 和 b，其余用 c。",
  renames: "按逐行阅读的顺序给骨牌重新编号。",
};

/** A cell's place in the format's numbers, as its row and column. @param {string[]} pair @param {Format} format */
function cellOf([a, b], { firstIndex, origin }) {
  const less = firstIndex ? " - 1" : "";
  if (origin === "top-left") return [a + less, b + less];
  return [`size${firstIndex ? "" : " - 1"} - ${b}`, a + less];
}

/** A line for each tile, sorted by its corner. @param {Syntax} syntax @param {Format} format @param {typeof en} words */
function printList({ comment, declares, loop, when, print }, format, words) {
  const [row, col] = cellOf(["i", "j"], { ...format, firstIndex: 0 });
  const values = ["i", "j"].map((name) => (format.firstIndex ? `${name} + 1` : name));
  if (format.output === "tiles") values.push("side + 1");
  const line = print(`${values.map(() => "%d").join(" ")}\n`, ...values);
  const isCorner = [
    "board[r][c] > 0",
    "board[r2][c] == board[r][c]",
    "board[r][c2] == board[r][c]",
  ];
  const eachSide = loop(
    "side",
    "4",
    declares("r2", "r - 1 + (side & 2)"),
    declares("c2", "c - 1 + 2 * (side & 1)"),
    when(["r2 >= 0", "r2 < size", "c2 >= 0", "c2 < size"], when(isCorner, line)),
  );
  return [
    comment + words.corner,
    loop("i", "size", loop("j", "size", declares("r", row), declares("c", col), eachSide)),
  ];
}

/** @param {Syntax} syntax @param {Format} format @param {typeof en} words */
function printCell({ comment, does, when, orWhen, otherwise, print }, format, words) {
  const { marks, width, separator, trailing, holeMark } = format;
  if (marks === "colors")
    return [
      comment + words.colors,
      when(["board[r][c] == 0"], print(holeMark)),
      orWhen(["board[r][c] != board[r ^ 1][c]", "board[r][c] != board[r][c ^ 1]"], print("c")),
      orWhen(["(r & 2) == (c & 2)"], print("a")),
      otherwise(print("b")),
    ];
  const renames = marks === "reading-order";
  const value = renames ? "renamed[board[r][c]]" : "board[r][c]";
  return [
    renames &&
      when(["board[r][c] > 0", `${value} == 0`], does("count += 1"), does(`${value} = count`)),
    !trailing && when(["c > 0"], print(separator)),
    print(`%${width || ""}d${trailing ? separator : ""}`, value),
  ];
}

/** @param {Syntax} syntax @param {Format} format @param {typeof en} words */
function printGrid(syntax, format, words) {
  const { comment, declares, does, loop, when, print } = syntax;
  const isJson = format.output === "json";
  return [
    format.marks === "reading-order" && [
      comment + words.renames,
      declares("count", "0"),
      loop("i", "size * size", does("renamed[i] = 0")),
    ],
    isJson && print("[\n"),
    loop(
      "r",
      "size",
      isJson && print("  ["),
      loop("c", "size", printCell(syntax, format, words)),
      isJson && [print("]"), when(["r < size - 1"], print(","))],
      print("\n"),
    ),
    isJson && print("]\n"),
  ];
}

/** @param {Syntax} syntax @param {ReturnType<typeof layoutOf>} layout @param {typeof en} words @returns {Code} */
function mainOf(syntax, { format, template }, words) {
  const { declares, does, loop, number } = syntax;
  const pair = format.origin === "top-left" ? ["row", "col"] : ["x", "y"];
  /** @type {Record<string, string>} */
  const names = { "{size}": "size", "{k}": "k", "{a}": pair[0], "{b}": pair[1] };
  const fields = [...(template.match(/\{\w+\}|\d+/g) ?? [])];
  // A template's own numbers, such as a menu's choice, are passed over.
  const reads = fields.map((field, i) =>
    names[field] && fields.indexOf(field) === i ? declares(names[field], number) : does(number),
  );
  const size = fields.includes("{k}") ? "1 << k" : `${FIXED_SIZE}`;
  const [row, col] = cellOf(pair, format);
  const solve = [
    !fields.includes("{size}") && declares("size", size),
    declares("dr", row),
    declares("dc", col),
    does(`board[dr][dc] = ${Number(format.holeMark) || 0}`),
    does("tile = 0"),
    does("cover(0, 0, dr, dc, size)"),
    (isList(format) ? printList : printGrid)(syntax, format, words),
  ];
  if (format.cases === "one") return [reads, solve];
  const once = format.cases === "counted" ? 1 : 2;
  return [
    declares("cases", number),
    reads.slice(1, once),
    loop("each", "cases", reads.slice(once), solve),
  ];
}

/**
 * @param {Task} assignment
 * @param {LanguageName} language
 * @param {"en" | "zh"} lang Of its comments.
 * @param {string[]} [body] The lines of its function, in place of the comment that asks for them.
 */
export function starterFile(assignment, language, lang, body) {
  const [syntax, words, layout] = [SYNTAX[language], { en, zh }[lang], layoutOf(assignment)];
  const program = syntax.program({
    max: Math.max(LEAST_ROOM, assignment.maxSize),
    renames: layout.format.marks === "reading-order",
    above: words.above.map((line) => syntax.comment + line),
    cover: body ?? syntax.comment + words.toDo,
    main: mainOf(syntax, layout, words),
  });
  return { name: syntax.file, text: `${linesOf(program).join("\n")}\n` };
}

/**
 * A starter file with the textbook's recursion written in.
 * @param {Task} assignment
 * @param {Exclude<LanguageName, "javascript">} language
 * @param {"en" | "zh"} lang
 */
export function solutionText(assignment, language, lang) {
  const all = listing(language, layoutOf(assignment).format.order, lang);
  const lines = all.filter(({ role }) => role && role !== "head" && role !== "end");
  // A starter's counter starts at 0.
  const body = unindented(lines).map(({ text }) => text.replace("tile++", "++tile"));
  return starterFile(assignment, language, lang, body).text;
}
