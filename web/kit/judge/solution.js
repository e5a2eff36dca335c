// The model solution, in C, with only the code that its format needs.
import { QUADRANTS } from "../../core/terms.js";
import { isList } from "../../text/formats.js";

/** @import { Format } from "../../text/formats.js" */
/** @import { Problem } from "./index.js" */

/** @param {(string | false)[]} parts */
const lines = (...parts) => parts.filter((part) => part !== false).join("\n");

/** What the recursion does with the tile at its centre. @param {Format} format */
function layTile(format) {
  if (format.marks === "colors") return "  int tile = size > 2 ? 'c' : 'a' + (top + left) / 2 % 2;";
  if (!isList(format)) return "  int tile = ++tiles;";
  const plus = format.firstIndex ? " + 1" : "";
  const pair =
    format.origin === "top-left"
      ? `corner_row${plus}, corner_col${plus}`
      : `corner_col${plus}, n - 1 - corner_row${plus}`;
  return lines(
    "  int corner_row = top + half - gap / 2, corner_col = left + half - gap % 2;",
    format.output === "tiles"
      ? `  printf("%d %d %d\\n", ${pair}, gap + 1);`
      : `  printf("%d %d\\n", ${pair});`,
  );
}

/** @param {Format} format */
function printGrid({ output, marks, separator, trailing, width }) {
  const json = output === "json";
  const cell = marks === "colors" ? "%c" : `%${width || ""}d`;
  const between = JSON.stringify(separator);
  const after = trailing || !separator ? between : `c + 1 < n ? ${between} : ""`;
  const renumbers = marks === "reading-order";
  return lines(
    renumbers && "  static int renamed[MAX * MAX];\n  int count = 0;",
    renumbers && "  for (int tile = 1; tile <= tiles; tile++) renamed[tile] = 0;",
    json && '  printf("[\\n");',
    "  for (int r = 0; r < n; r++) {",
    json && '    printf("  [");',
    "    for (int c = 0; c < n; c++) {",
    "      int tile = board[r][c];",
    renumbers && "      if (tile && !renamed[tile]) renamed[tile] = ++count;",
    `      printf("${cell}%s", ${renumbers ? "renamed[tile]" : "tile"}, ${after});`,
    "    }",
    json ? '    printf("]%s\\n", r + 1 < n ? "," : "");' : '    printf("\\n");',
    "  }",
    json && '  printf("]\\n");',
  );
}

/** @param {Problem} problem */
export function solutionSource({ format, maxK, words }) {
  const grid = !isList(format);
  const colors = format.marks === "colors";
  const less = format.firstIndex ? " - 1" : "";
  const hole =
    format.origin === "top-left"
      ? `row = a${less}, col = b${less}`
      : `row = n - 1 - (b${less}), col = a${less}`;
  const readSize = (/** @type {string} */ indent) =>
    lines(
      `${indent}if (scanf("%d", &n) != 1) return 1;`,
      format.sizeAs === "k" && `${indent}n = 1 << n;`,
    );
  const shared = format.cases === "same-size";
  return lines(
    "#include <stdio.h>\n",
    grid && `#define MAX ${2 ** maxK}\n\nstatic int board[MAX][MAX]${colors ? "" : ", tiles"};`,
    "static int n;\n",
    `/* ${words.solution.quadrants} */`,
    `static const int order[4] = {${format.order.map((name) => QUADRANTS.indexOf(name)).join(", ")}};\n`,
    `/* ${words.solution.cover} */`,
    "static void cover(int top, int left, int size, int row, int col) {",
    "  if (size == 1) return;",
    "  int half = size / 2;",
    "  int gap = 2 * (row >= top + half) + (col >= left + half);",
    layTile(format),
    "  for (int i = 0; i < 4; i++) {",
    "    int down = order[i] / 2, right = order[i] % 2;",
    "    int r = row, c = col;",
    "    if (order[i] != gap) {",
    "      r = top + half - 1 + down;",
    "      c = left + half - 1 + right;",
    grid && "      board[r][c] = tile;",
    "    }",
    "    cover(top + down * half, left + right * half, half, r, c);",
    "  }\n}\n",
    "static void solve(int a, int b) {",
    `  int ${hole};`,
    grid && !colors && "  tiles = 0;",
    grid && `  board[row][col] = ${colors ? `'${format.holeMark}'` : format.holeMark};`,
    "  cover(0, 0, n, row, col);",
    grid && printGrid(format),
    "}\n\nint main(void) {\n  int a, b;",
    format.cases === "one"
      ? lines(readSize("  "), '  if (scanf("%d %d", &a, &b) != 2) return 1;\n  solve(a, b);')
      : lines(
          '  int cases;\n  if (scanf("%d", &cases) != 1) return 1;',
          shared && readSize("  "),
          "  while (cases-- > 0) {",
          !shared && readSize("    "),
          '    if (scanf("%d %d", &a, &b) != 2) return 1;\n    solve(a, b);\n  }',
        ),
    "  return 0;\n}\n",
  );
}
