import assert from "node:assert/strict";
import { test } from "node:test";
import { LANGUAGES } from "../../web/program/languages/index.js";
import { withMacrosWrittenOut } from "../../web/program/macros.js";
import { Outline } from "../../web/program/outline.js";

const outlineOf = (macros, code) =>
  new Outline(
    [{ name: "a.c", text: `${macros}\nint b[9], t;\nvoid f() {\n${code}\n}` }],
    LANGUAGES.c,
  );

/** The body of `f`, without its spaces. */
const writtenOut = (macros, code) =>
  /{\n([^]*)\n}\n$/
    .exec(withMacrosWrittenOut(outlineOf(macros, code)).source.split("f()")[1])[1]
    .replaceAll(" ", "");

test("a macro that holds code is written out, and every line keeps its number", () => {
  for (const [macros, code, expected] of [
    ["#define PUT(i) b[i] = t", "PUT (g(1, 2));", "b[g(1,2)]=t;"],
    ["#define NEXT t++ // The count.", "NEXT; NEXT;", "t++;t++;"],
    ["#define rep(i, n) for (int i = 0; i < n; i++)", "rep(j, 2) g();", "for(intj=0;j<2;j++)g();"],
    ["#define TWO(i) b[i] = 1; /* and */ \\\n b[i + 1] = 1", "TWO(0);", "b[0]=1;b[0+1]=1;"],
    ["#define AT(i) b[i]\n#define PUT(i) AT(i) = AT(AT(0))", "PUT(1);", "b[1]=b[b[0]];"],
    ["#define PUT(i, v) b[i] = v", "PUT(1, // first\n2);\ng();", "b[1]=2\n;\ng();"],
    ["#define PUT(i) b[i] = t", 'puts("PUT(1)"); // PUT(2)', 'puts("PUT(1)");//PUT(2)'],
    ["#define 放(行) b[行] = t", "放(1);", "b[1]=t;"],
  ])
    assert.equal(writtenOut(macros, code), expected, macros);
});

test("any other macro stays", () => {
  const doubling = Array.from({ length: 40 }, (_, i) => `#define M${i + 1} M${i}; M${i}`);
  for (const [macros, code] of [
    ["#define N 16", "g(N);"],
    ["#define SAME(t, b) ((t) == (b))", "SAME(1, 2);"],
    ["#define SHOW(x) g(#x, t)", "SHOW(1);"],
    ["#define SHOW(...) g(t, __VA_ARGS__)", "SHOW(1);"],
    ["#define g(x) g(x, t)", "g(1);"],
    [`#define MANY(x) t = ${"x ".repeat(20_000)}`, `MANY(${"1 ".repeat(20_000)});`],
    ["#ifdef A\n#define GO t++\n#else\n#define GO t--\n#endif", "GO;"],
    ["#define A t++, B\n#define B t++, A", "A;"],
    [["#define M0 t++", ...doubling].join("\n"), "M40;"],
  ]) {
    const outline = outlineOf(macros, code);
    assert.ok(withMacrosWrittenOut(outline) === outline, macros);
  }
});
