// Right recursions that change their quadrants' holes in a way that no assignment to `holes` shows.
import assert from "node:assert/strict";
import { test } from "node:test";
import { judged } from "./small-programs.js";

const CENTRE = "{x + h - 1, y + h - 1}, {x + h - 1, y + h}, {x + h, y + h - 1}, {x + h, y + h}";
const LISTED = CENTRE.replaceAll("{", "[").replaceAll("}", "]");

const python = (change, above = "") => `${above}
board, tiles = [[0] * 16 for _ in range(16)], 0
def cover(x, y, a, b, n):
    global tiles
    if n == 1: return
    tiles += 1
    h = n // 2
    q, holes = 2 * (a >= x + h) + (b >= y + h), [${LISTED}]
    for i in range(4):
        if i != q: board[holes[i][0]][holes[i][1]] = tiles
    ${change.replaceAll("; ", "\n    ")}
    for i in range(4): cover(x + i // 2 * h, y + i % 2 * h, holes[i][0], holes[i][1], h)
`;
const cLike = (holes, change) => `void cover(int x, int y, int a, int b, int n) {
  if (n == 1) return;
  int h = n / 2, t = ++tiles, q = (a < x + h ? 0 : 2) + (b < y + h ? 0 : 1);
  ${holes};
  for (int i = 0; i < 4; i++) if (i != q) board[holes[i][0]][holes[i][1]] = t;
  ${change}
  for (int i = 0; i < 4; i++) cover(x + (i >> 1) * h, y + i % 2 * h, holes[i][0], holes[i][1], h);
}
`;
const c = (change, above = "") =>
  `${above}\nint board[16][16], tiles;\n${cLike(`int holes[4][2] = {${CENTRE}}`, change)}`;
const cpp = (change) => `#include <bits/stdc++.h>
using namespace std;
int board[16][16], tiles;
${cLike(`vector<array<int, 2>> holes = {${CENTRE}}`, change)}`;
const java = (change, above = "") => `public class Main { ${above}
static int[][] board = new int[16][16];
static int tiles;
static ${cLike(`int[][] holes = {${CENTRE}}`, change)}}`;
const javascript = (change) =>
  `let board = [], tiles = 0;\n${cLike(`const holes = [${LISTED}]`, change)}`
    .replace(/void cover.*/, "function cover(x, y, a, b, n) {")
    .replaceAll("int ", "let ");

// prettier-ignore
const CHANGES = {
  "Python's del": ["a.py", python("holes.insert(q, [a, b]); del holes[q + 1]; holes = holes[-4:]")],
  "a module of Python's own": ["a.py", python("holes[q] = []; heapq.heappush(holes[q], a); holes[q].append(b)", "import heapq")],
  "another name in Python": ["a.py", python("own = holes[q]; own[0], own[1] = a, b")],
  "a list that is extended under another name": ["a.py", python("own = holes[q]; own.clear(); own += [a, b]")],
  "a Python helper": ["a.py", python("move(holes[q], a, b)", "def move(p, a, b): p[:] = a, b")],
  "a := in an assertion": ["a.py", python("assert (own := [a, b]); holes[q] = own")],
  "what min gives": ["a.py", python("own = min(holes, key=lambda p: abs(p[0] - a) + abs(p[1] - b)); own[:] = a, b")],
  "a list of unpacked names": ["a.py", python("p, r, s, u = holes; own = [p, r, s, u][q]; own[0], own[1] = a, b")],
  "a comprehension's side effect": ["a.py", python("[p.__setitem__(slice(None), [a, b]) for i, p in enumerate(holes) if i == q]")],
  "two methods joined by or": ["a.py", python("holes[q].clear() or holes[q].extend([a, b])")],
  "a := in a call's arguments": ["a.py", python("own = None; len(own := [a, b]); holes[q] = own")],
  "a string stream": ["a.cpp", cpp("stringstream s; s << a << ' ' << b; s >> holes[q][0] >> holes[q][1];")],
  "JavaScript's destructuring": ["a.js", javascript("const [own] = holes.slice(q); own[0] = a; own[1] = b;")],
  "a pointer that is chosen": ["a.c", c("int *own = q ? (int *)holes[q] : holes[0]; own[0] = a; own[1] = b;")],
  "an array of pointers": ["a.c", c("int *all[] = {holes[0], holes[1], holes[2], holes[3]}; all[q][0] = a; all[q][1] = b;")],
  "a Java stream": ["Main.java", java("java.util.Arrays.stream(holes).skip(q).limit(1).forEach(p -> { p[0] = a; p[1] = b; });")],
  "memmove": ["a.c", c("int own[] = {a, b}; memmove(holes + q, own, sizeof own);", "#include <string.h>")],
  "a macro": ["a.c", c("MOVE(holes[q], a, b);", "#define MOVE(p, r, c) (p[0] = r, p[1] = c)")],
  "a reference": ["a.cpp", cpp("auto &own = holes[q]; own = {a, b};")],
  "a structured binding": ["a.cpp", cpp("auto &[r, c] = holes[q]; r = a; c = b;")],
  "an iterator": ["a.cpp", cpp("auto own = holes.begin() + q; *own = {a, b};")],
  "a loop's reference": ["a.cpp", cpp("int k = 0; for (auto &own : holes) if (k++ == q) own = {a, b};")],
  "another name in Java": ["Main.java", java("int[] own = holes[q]; own[0] = a; own[1] = b;")],
  "a Java helper": ["Main.java", java("move(holes[q], a, b);", "static void move(int[] p, int a, int b) { p[0] = a; p[1] = b; }")],
  "a Java loop's variable": ["Main.java", java("int k = 0; for (int[] own : holes) if (k++ == q) { own[0] = a; own[1] = b; }")],
  "a generator": ["a.js", `function* both(a, b) { yield a; yield b; }\n${javascript("holes[q] = [...both(a, b)];")}`],
  "a splice whose answer is kept": ["a.js", javascript("const gone = holes.splice(q, 1, [a, b]);")],
  "JavaScript's delete": ["a.js", javascript("delete holes[q]; holes[q] ??= [a, b];")],
};
for (const [change, [name, source]] of Object.entries(CHANGES)) {
  test(`a hole may be moved with ${change}`, async () => {
    const { verdict, summary } = await judged(name, source);
    assert.equal(verdict, "pass", summary);
  });
}

test("a slip beside such a change is found, and the change is not blamed", async () => {
  const source = python("holes[q].clear() or holes[q].extend([a, b])").replace("b >= y", "b > y");
  const { verdict, suspects } = await judged("a.py", source);
  assert.deepEqual([verdict, suspects], ["fail", [8]]);
});

test("a slip beside Python's match is found", async () => {
  const change = "match q:;     case 0: holes[0] = [a, b];     case _: holes[q] = [a, b]";
  const { suspects } = await judged("a.py", python(change).replace("b >= y", "b > y"));
  assert.deepEqual(suspects, [8]);
});
