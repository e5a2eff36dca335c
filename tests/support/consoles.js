// How programs print a board, and what else their consoles show. Nothing here imports from web/.
import { print } from "./printouts.js";

const each = (rows, write) => rows.map((row, i) => `${write(row, i)}\n`).join("");
const marked = (rows, mark) => rows.map((row) => row.map((n) => n || mark));
const padded = (row, width) => row.map((n) => `${n}`.padStart(width)).join("");
const markdown = (rows, rule) =>
  `| ${rows.map((_, i) => i).join(" | ")} |\n|${`${rule}|`.repeat(rows.length)}\n` +
  each(rows, (row) => `| ${row.join(" | ")} |`);
const sparse = (row) =>
  `  [ ${row.map((n) => n || "?").join(", ")} ],`.replace(/\?(, \?)*/g, (gap) =>
    gap.length === 1 ? "<1 empty item>" : `<${(gap.length + 2) / 3} empty items>`,
  );

/** Each takes rows of tile numbers, with 0 for the hole and for cells not yet written. */
export const GRID_STYLES = {
  spaces: (rows) => print(rows),
  "a hole of -1": (rows) => each(marked(rows, -1), (row) => `${row.join("\t")}\t`),
  stars: (rows) => each(marked(rows, "*"), (row) => padded(row, 4)),
  dashes: (rows) => each(marked(rows, "-"), (row) => padded(row, 3)),
  lists: (rows) => each(rows, (row) => `[${row.join(", ")}]`),
  "Windows line ends": (rows) => each(rows, (row) => `${padded(row, 5)}\r`),
  Markdown: (rows) => markdown(rows, ":-:"),
  "Node's empty items": (rows) => `[\n${each(rows, sparse)}]\n`,
};

/** These are read only once the board is nearly full. */
export const FINAL_STYLES = {
  "a blank in columns": (rows) => each(marked(rows, ""), (row) => padded(row, 4)),
  "a blank in trimmed columns": (rows) => each(marked(rows, ""), (row) => padded(row, 4).trimEnd()),
  "a blank in left-aligned columns": (rows) =>
    each(marked(rows, ""), (row) => row.map((n) => `${n}`.padEnd(3)).join("")),
  "a blank between spaces": (rows) => each(marked(rows, " "), (row) => `${row.join(" ")} `),
  "a blank between tabs": (rows) => print(marked(rows, ""), "\t"),
  "a blank before a tab": (rows) => each(marked(rows, " "), (row) => `${row.join("\t")}\t`),
  "a blank in CSV": (rows) => print(marked(rows, ""), ","),
  "a blank in a table": (rows) =>
    each(marked(rows, " "), (row) => `+${"---+".repeat(row.length)}\n| ${row.join(" | ")} |`),
  "a blank in Markdown": (rows) => markdown(marked(rows, " "), "---"),
  "touching columns": (rows) => each(marked(rows, -1), (row) => padded(row, 2)),
  "touching columns, spaced": (rows) => each(rows, (row) => `${padded(row, 2)}\n`),
  "touching columns, trimmed": (rows) => each(rows, (row) => padded(row, 2)).trimStart(),
  "a logger": (rows) => each(rows, (row) => `12:00:01 [INFO] ${row.join(" ")}`),
};

/** The numbers of each tile's cells, in the order of the tiles. */
export function cellsOfTiles(rows, from) {
  const tiles = [];
  rows.forEach((row, r) =>
    row.forEach((n, c) => n && (tiles[n - 1] ??= []).push([r + from, c + from])),
  );
  return tiles.filter(Boolean);
}

const pairs = (cells) => cells.map(([row, col]) => `(${row}, ${col})`);
export const LIST_STYLES = {
  bare: (tiles) => each(tiles, (cells) => cells.flat().join(" ")),
  "numbered first": (tiles) => each(tiles, (cells, i) => `${i + 1} ${cells.flat().join(" ")}`),
  "numbered last": (tiles) => each(tiles, (cells, i) => `${cells.flat().join(" ")} ${i + 1}`),
  pairs: (tiles) => each(tiles, (cells) => pairs(cells).join(" ")),
  named: (tiles) => each(tiles, (cells, i) => `Tile ${i + 1}: ${pairs(cells).join(", ")}`),
  Chinese: (tiles) => each(tiles, (cells, i) => `第 ${i + 1} 块：${pairs(cells).join("、")}`),
  JSON: (tiles) => each(tiles, (cells) => JSON.stringify(cells)),
  "one Python list": (tiles) =>
    `[${tiles.map((cells) => `(${pairs(cells).join(", ")})`).join(", ")}]\n`,
  "one list after a word": (tiles) => `Tiles: ${JSON.stringify(tiles)}\n`,
  "one list after its length": (tiles) => `${tiles.length} tiles: ${JSON.stringify(tiles)}\n`,
  "one line of numbered objects": (tiles) =>
    `${JSON.stringify(tiles.map((cells, i) => ({ id: i + 1, cells })))}\n`,
};

/** The arguments of each call of the textbook program, down to boards of side `least`. */
function calls(size, hole, least, top = 0, left = 0) {
  if (size < least) return [];
  const half = size / 2;
  const inner = [0, 1, 2, 3].flatMap((place) => {
    const [down, right] = [place >> 1, place & 1];
    const own =
      hole.row >= top + half === Boolean(down) && hole.col >= left + half === Boolean(right);
    const centre = { row: top + half - 1 + down, col: left + half - 1 + right };
    return calls(half, own ? hole : centre, least, top + down * half, left + right * half);
  });
  return [[top, left, hole.row, hole.col, size], ...inner];
}

/** Each takes the board's side and its hole. */
export const OTHER_TEXT = {
  nothing: () => "",
  prompts: (size, { row, col }) => `Enter the size: ${size}\nEnter the hole:\n${row} ${col}\n`,
  retries: (size) =>
    `Size: 5\nInvalid input\nSize: 6\nInvalid input\n7\nInvalid input\n${size}\nOK\n`,
  logs: () => "[INFO] start\n...\n2026-01-02 10:11:12 DEBUG tiling now\nelapsed 0.002 s\n",
  counters: (size) => print(Array.from({ length: size }, (_, i) => [i + 1])),
  "named calls": (size, hole) => each(calls(size, hole, 2), (call) => `chessBoard(${call})`),
  "named values": (size, hole) =>
    each(calls(size, hole, 2), ([top, left, , , side]) => `r=${top} c=${left} size=${side} ok`),
  "bare calls": (size, hole) => print(calls(size, hole, 2)),
  "bare calls to single cells": (size, hole) => print(calls(size, hole, 1)),
  "four arguments": (size, hole) => print(calls(size, hole, 2).map((call) => call.slice(0, 4))),
  "three arguments": (size, hole) =>
    print(calls(size, hole, 2).map(([top, left, , , side]) => [top, left, side])),
  "two arguments": (size, hole) => print(calls(size, hole, 2).map((call) => call.slice(0, 2))),
  "the four quadrants": (size, hole) =>
    print(
      calls(size, hole, size / 2)
        .slice(1)
        .map((call) => call.slice(0, 4)),
    ),
};
